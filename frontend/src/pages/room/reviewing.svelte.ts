import { setTabState, tabState } from "../../common/tab-state";
import type { Target } from "../../match/review/url-fragment";
import type { Session } from "./session.svelte";

/** Whether this tab has the room's last match open for review. It outlives a reload. */
export class Reviewing {
  /** The player looks at another position than the room's. */
  alone = $state(false);
  /** The match that is open, or null once it was closed. Undefined while the player has not chosen. */
  #chosen = $state<string | null | undefined>(tabState().reviewing);

  constructor(private session: Session) {}

  /** The finished match on show, if there is one. */
  get match(): string | undefined {
    const { shown } = this.session.states.playback;
    return shown?.result ? shown.match : undefined;
  }

  /** The seat that last led the room through this match. */
  get leader() {
    const { showing } = this.session.shared;
    return showing && showing.match === this.match ? showing.seat : null;
  }

  /** A watcher follows the players in, unasked. */
  get isOpen(): boolean {
    const follows = this.session.room.you === null && this.#chosen !== null && this.leader !== null;
    return !!this.match && (this.#chosen === this.match || follows);
  }

  open = (target?: Target): void => {
    this.#choose(this.match);
    if (this.session.room.you === null) return;
    if (target || this.leader === null)
      this.show(target ?? { version: 0, choice: false, seat: 0, open: true });
  };

  close = (): void => this.#choose(null);

  show({ version, choice, seat, open }: Target, point?: string): void {
    const { match } = this;
    if (match)
      this.session.shared.show({
        match,
        version,
        choice: choice || undefined,
        seen_by: open ? undefined : seat,
        point,
      });
  }

  #choose(match: string | null | undefined) {
    [this.#chosen, this.alone] = [match, false];
    setTabState({ reviewing: match ?? undefined, learning: undefined });
  }
}
