import { type Network, network, Socket } from "../api/socket";
import type { MyClub } from "../api/wire";
import { ServerClock } from "../common/elapsed";
import { identity } from "../common/identity/identity.svelte";

/** My clubs, with the challenges and pairings that concern me. A player who has none opens no socket. */
class MyClubs {
  /** Undefined until the first list arrives. */
  list = $state.raw<MyClub[]>();
  /** Counts joins. Each reopens the socket, which follows only the clubs that I was in when it opened. */
  joins = $state(0);
  /** The id of the challenge that the notice above the page shows, which the club's page then leaves out. */
  challengeOnShow = $state<string>();
  readonly clock = new ServerClock();

  constructor(private network: Network) {}

  /** Returns a function that disconnects. */
  connect(): () => void {
    // `looking: false` keeps push alerts coming, since a notice on an open page is easily missed.
    const socket = new Socket(this.network, "me/clubs", () => ({ token: identity.token, looking: false }), {
      onMessage: (message) => {
        if (message.type !== "clubs") return;
        this.clock.set(message.now);
        this.list = message.clubs;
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
