// The step and viewpoint of a replay, as a link's fragment holds it: `#step=12&seat=1&cards=seen`.
// `#before=12` is the position in which step 12 was chosen.
import type { Seat } from "../../kit/contract";

export interface Target {
  /** The position on the board. */
  version: number;
  /** The review speaks of the choice that was made here, rather than of the step that led here. */
  choice: boolean;
  /** The seat whose side is nearest. */
  seat: Seat;
  /** Every card is up, rather than only those that the seat saw. */
  open: boolean;
}

export const clamp = (version: number, last: number): number => Math.max(0, Math.min(version, last));

/** Where `seat` chose the step that made `version`, with only what they could see. */
export const choiceOf = (version: number, seat: Seat): Target => ({
  version: version - 1,
  choice: true,
  seat,
  open: false,
});

/** What is missing or makes no sense takes its default. */
export function readFragment(fragment: string, last: number): Target {
  const fields = new URLSearchParams(fragment.slice(1));
  const number = (name: string) => clamp(Math.trunc(Number(fields.get(name))) || 0, last);
  const choice = number("before") > 0;
  return {
    version: choice ? number("before") - 1 : number("step"),
    choice,
    seat: fields.get("seat") === "1" ? 1 : 0,
    open: fields.get("cards") !== "seen",
  };
}

export function replayPath(match: string, { version, choice, seat, open }: Target): string {
  const step = choice ? `before=${version + 1}` : `step=${version}`;
  return `m/${match}#${step}&seat=${seat}&cards=${open ? "all" : "seen"}`;
}
