import { type Network, network, Socket } from "../../api/socket";
import type { MyCall } from "../../api/wire";
import { secondsSince } from "../elapsed";

/** A table that is opening brings the calls on its own socket, so a page waits this long to open another. */
const CONNECT_AFTER = 1000;

/** The tables at which I am wanted, the most urgent first. */
export class Calls {
  list = $state.raw<MyCall[]>([]);
  /** Whether one is on show. A page has one notice of where I am wanted, and a call comes first. */
  onShow = $state(false);
  #at = $state(0);
  #tables = $state(0);

  constructor(private network: Network) {}

  /** Whether the server has said yet. */
  get known(): boolean {
    return this.#at > 0;
  }

  take = (calls: MyCall[]): void => {
    this.list = calls;
    this.#at = Date.now();
  };

  /** The seconds until the opponent can win without playing. */
  secondsLeft({ seconds }: MyCall): number | null {
    return seconds === null ? null : Math.max(0, seconds - secondsSince(this.#at));
  }

  /** For an effect. It opens a socket unless a table has one, and returns a function that closes it. */
  connect(token: string | undefined): (() => void) | undefined {
    if (this.#tables) return;
    let socket: Socket | undefined;
    const timer = setTimeout(() => {
      socket = new Socket(this.network, "me/calls", () => ({ token }), {
        onMessage: (message) => message.type === "calls" && this.take(message.calls),
        // The countdowns stand still if the server is down.
        onDisconnect: () => (this.list = this.list.map((call) => ({ ...call, seconds: null }))),
      });
    }, CONNECT_AFTER);
    return () => {
      clearTimeout(timer);
      socket?.close();
    };
  }

  /** Returns a function to call when the table closes. */
  leaveToTable(): () => void {
    this.#tables++;
    return () => this.#tables--;
  }
}

export const calls = new Calls(network);
