import { type Network, Socket } from "../../api/socket";
import type { MyRoom } from "../../api/wire";

/** My rooms, which the server keeps up to date over a socket. */
export class LiveRooms {
  /** Undefined until the first list has come. */
  rooms = $state.raw<MyRoom[]>();
  /** When it came, by `Date.now()`. */
  at = $state(0);
  #failures = $state(0);

  constructor(
    private network: Network,
    private checkIdentity: () => void,
  ) {}

  /** One lost connection is mended too soon to be worth telling. */
  get offline(): boolean {
    return this.#failures > 1;
  }

  /** Connects as the cookie's player, or the token's. It returns what disconnects and forgets the list. */
  connect(token?: string): () => void {
    // To see a table in a list is not to attend it, so alerts go on.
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
