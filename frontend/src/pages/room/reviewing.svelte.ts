import { setTabState, tabState } from "../../common/tab-state";
import type { Target } from "../../match/review/url-fragment";
import type { Session } from "./session.svelte";
import { untrack } from "svelte";
import { on } from "svelte/events";
import type { Seat } from "../../kit/contract";

/** Whether this tab has the room's last match open for review. It outlives a reload. */
export class Reviewing {
  /** The player looks at another position than the room's. */
  alone = $state(false);
  /** The match that is open, or null once it was closed. Undefined while the player has not chosen. */
  #chosen = $state<string | null | undefined>(tabState().reviewing);

  /** Make it while a component starts. */
  constructor(private session: Session) {
    const { you } = $derived(session.room);
    const said = $derived(you !== null && session.connection === "up" ? this.isOpen : null);
    // Only when this tab has news, or two tabs of one player would contradict each other for ever.
    $effect(() => {
      if (said !== null && said !== untrack(() => session.room.reviewing[you!])) session.sayReviewing(said);
    });
    $effect(() => on(window, "popstate", () => (this.#chosen = tabState().reviewing ?? null)));
  }

  /** Whether that player is in the review now. */
  has(seat: Seat): boolean {
    const { reviewing, seats } = this.session.room;
    return reviewing[seat] && !!seats[seat]?.online;
  }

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
    const { you, reviewing } = this.session.room;
    const follows = you === null && this.#chosen !== null && this.leader !== null && reviewing.includes(true);
    return !!this.match && (this.#chosen === this.match || follows);
  }

  open = (target?: Target): void => {
    // An entry of its own, so that Back closes the review and stays at the table.
    if (!this.isOpen) history.pushState({ ...tabState(), overResult: true }, "");
    this.#choose(this.match);
    if (this.session.room.you === null) return;
    if (target || this.leader === null)
      this.show(target ?? { version: 0, choice: false, seat: 0, open: true });
  };

  close = (): void => {
    const { overResult, learning } = tabState();
    this.#choose(null);
    if (overResult && !learning) history.back();
  };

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
