import { type Network, Socket } from "../api/socket";
import type { ClubInfo, Member } from "../api/wire";
import { identity } from "../common/identity/identity.svelte";
import { displayName, numberAlike, occupantName } from "../common/names";

/** A club, which the server keeps up to date over a socket. */
export class LiveClub {
  info = $state.raw<ClubInfo>();
  /** The code is unknown, or has been replaced. */
  missing = $state(false);
  #failures = $state(0);

  readonly me: Member | undefined = $derived(this.info?.members.find(({ id }) => id === identity.player?.id));
  #names = $derived.by(() => {
    const members = this.info?.members.map((each) => [each.id, occupantName(each)]);
    const former = Object.entries(this.info?.former ?? {}).map(([id, name]) => [id, displayName(name)]);
    const named = [...(members ?? []), ...former];
    const shown = numberAlike(named.map(([, name]) => name));
    return Object.fromEntries(named.map(([id], index) => [id, shown[index]]));
  });

  constructor(private network: Network) {}

  /** True from the second failure in a row: a single reconnection is too quick to be worth a notice. */
  get offline(): boolean {
    return this.#failures > 1;
  }

  /** A member's display name. Equal names are numbered. */
  nameOf = (id: string): string => this.#names[id] ?? "";

  /** Returns a function that disconnects. */
  connect(code: string): () => void {
    this.missing = false;
    const socket = new Socket(
      this.network,
      `clubs/${code}`,
      () => ({ token: identity.token, looking: false }),
      {
        onMessage: (message) => {
          if (message.type === "error" && message.code === "not_found") {
            this.missing = true;
            socket.close();
          }
          if (message.type !== "club") return;
          this.info = { ...this.info, ...message.changed } as ClubInfo;
          this.#failures = 0;
        },
        onDisconnect: () => this.#failures++,
        onSignedOut: identity.check,
      },
    );
    return () => socket.close();
  }
}
