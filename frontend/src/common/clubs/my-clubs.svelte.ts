import { type Network, network, Socket } from "../../api/socket";
import type { MyClub } from "../../api/wire";
import { identity } from "../identity/identity.svelte";

/** My clubs, with the challenges and pairings that concern me. A player who has none opens no socket. */
class MyClubs {
  /** Undefined until the server has said. */
  list = $state.raw<MyClub[]>();
  /** The socket follows the clubs that I was in when it opened, so joining one must open it again. */
  joins = $state(0);

  constructor(private network: Network) {}

  /** Returns what disconnects. */
  connect(): () => void {
    // No alert is held back, since a notice on an open page is easily missed.
    const socket = new Socket(this.network, "me/clubs", () => ({ token: identity.token, looking: false }), {
      onMessage: (message) => {
        if (message.type === "clubs") this.list = message.clubs;
      },
      onDisconnect() {},
      onSignedOut: identity.check,
    });
    return () => {
      socket.close();
      this.list = undefined;
    };
  }

  async joined(): Promise<void> {
    await identity.refresh();
    this.joins++;
  }
}

export const myClubs = new MyClubs(network);
