// A match in words.
import words from "messages:match/outcome";
import type { Ended, Result } from "../api/wire";
import type { AnyGameTypes, Perspective, GameUi } from "../kit/contract";

type Ui = GameUi<AnyGameTypes>;

export const isEnding = (event: unknown): event is Ended => (event as Ended).kind === "ended";

/** Whether a result counts in a series and a rating, and so is worth a review. */
export const counts = ({ reason }: Result): boolean => reason !== "aborted" && reason !== "forfeit";

/** Who won. */
export function describeWinner({ winner, reason }: Result, perspective: Perspective): string {
  if (winner === null) return counts({ winner, reason }) ? words.drawn : words.aborted;
  return winner === perspective.you ? words.youWin : words.wins({ name: perspective.names[winner] });
}

/** Why the match ended. `view` is its last. */
export function describeReason(result: Result, view: unknown, ui: Ui, perspective: Perspective): string {
  const { reason, winner } = result;
  if (reason === "aborted") return words.abortedWhy;
  if (reason === "agreed") return words.agreed;
  if (reason !== "resigned" && reason !== "time" && reason !== "abandoned" && reason !== "forfeit") {
    return ui.describeResult(result, view, perspective);
  }
  if (winner === null) return reason === "time" ? words.bothOutOfTime : words.bothForfeited;
  const loser = winner === 0 ? 1 : 0;
  return loser === perspective.you
    ? words.youLost[reason]
    : words.lost[reason]({ name: perspective.names[loser] });
}

/** Who won and why, in one line. */
export const describeOutcome = (result: Result, view: unknown, ui: Ui, perspective: Perspective): string =>
  words.headlineAndReason({
    headline: describeWinner(result, perspective),
    reason: describeReason(result, view, ui, perspective),
  });

/** One step's sentences. `view` is read only if the step ended the match. */
export function describeStep(events: unknown[], view: unknown, ui: Ui, perspective: Perspective): string[] {
  const describeEvent = (event: unknown) =>
    isEnding(event) ? describeOutcome(event, view, ui, perspective) : ui.describeEvent(event, perspective);
  return events.map(describeEvent).filter((line) => line !== null);
}
