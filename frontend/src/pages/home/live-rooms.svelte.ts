import { type Network, Socket } from "../../api/socket";
import type { MyRoom } from "../../api/wire";

/** My rooms, which the server keeps up to date over a socket. */
export class LiveRooms {
  /** Undefined until the first list has come. */
  rooms = $state.raw<MyRoom[]>();
  /** When the list came, by `Date.now()`. */
  at = $state(0);
  #failures = $state(0);

  constructor(
    private network: Network,
    private checkIdentity: () => void,
  ) {}

  /** True from the second failure in a row: a single reconnection is too quick to be worth a notice. */
  get offline(): boolean {
    return this.#failures > 1;
  }

  /** Connects as the cookie's player, or the token's. Returns a function that disconnects and clears the list. */
  connect(token?: string): () => void {
    // `looking: false` keeps push alerts coming: a player who sees the list is not at the table.
    const socket = new Socket(this.network, "me", () => ({ token, looking: false }), {
      onMessage: (message) => {
        if (message.type === "error") this.checkIdentity();
        if (message.type !== "rooms") return;
        this.rooms = message.rooms;
        this.at = Date.now();
        this.#failures = 0;
      },
      onDisconnect: () => this.#failures++,
      onSignedOut: this.checkIdentity,
    });
    return () => {
      socket.close();
      this.rooms = undefined;
      this.#failures = 0;
    };
  }
}
