import { type Network, Socket } from "../api/socket";
import type { ClubRows, ClubRowsMessage, Member, Show } from "../api/wire";
import { ServerClock } from "../common/elapsed";
import { identity } from "../common/identity/identity.svelte";
import { memberName } from "./names";

type Tables = Record<string, Record<string, unknown>>;

/** The part of a club that a page shows, which the server keeps up to date over a socket. */
export class LiveClub {
  readonly clock = new ServerClock();
  /** The socket is opened again whenever this changes. The old rows stay until the new ones have come. */
  show: Show;
  rows = $state.raw<ClubRows>();
  /** The code is unknown, or has been replaced. */
  missing = $state(false);
  #failures = $state(0);
  #tables: Tables = {};

  readonly me: Member | null | undefined = $derived(this.rows?.mine.member);

  constructor(
    private network: Network,
    rows: number,
  ) {
    this.show = $state.raw({ rows });
  }

  /** True from the second failure in a row: a single reconnection is too quick to be worth a notice. */
  get offline(): boolean {
    return this.#failures > 1;
  }

  nameOf = (id: string): string => {
    const name = this.rows?.names[id] ?? this.rows?.mine.names[id];
    return name ? memberName(name) : "";
  };

  ask(change: Partial<Show>): void {
    this.show = { ...this.show, ...change };
  }

  /** Returns a function that disconnects. */
  connect(code: string): () => void {
    this.missing = false;
    const hello = () => ({ token: identity.token, looking: false, show: { ...this.show } });
    const socket = new Socket(this.network, `clubs/${code}`, hello, {
      onMessage: (message) => {
        if (message.type === "club_rows") this.#take(message);
        else if (message.type === "error" && message.code === "not_found") {
          this.missing = true;
          socket.close();
        }
      },
      onDisconnect: () => this.#failures++,
      onSignedOut: identity.check,
    });
    return () => socket.close();
  }

  #take({ changed, removed, now }: ClubRowsMessage) {
    if (now !== undefined) this.clock.set(now);
    const tables = now === undefined ? { ...this.#tables } : {};
    for (const [name, rows] of Object.entries(changed)) tables[name] = { ...tables[name], ...rows };
    for (const [name, keys] of Object.entries(removed))
      tables[name] = Object.fromEntries(Object.entries(tables[name]).filter(([key]) => !keys.includes(key)));
    this.#tables = tables;
    this.#failures = 0;
    if (tables.club) this.rows = tables as unknown as ClubRows;
  }
}
