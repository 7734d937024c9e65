// The step and viewpoint of a replay, as a link's fragment holds it: `#step=12&seat=1&cards=seen`.
import type { Seat } from "../../kit/contract";

export interface Target {
  version: number;
  /** The seat whose side is nearest. */
  seat: Seat;
  /** Every card is up, rather than only those that the seat saw. */
  open: boolean;
}

export const clamp = (version: number, last: number): number => Math.max(0, Math.min(version, last));

/** What is missing or makes no sense takes its default. */
export function readFragment(fragment: string, last: number): Target {
  const fields = new URLSearchParams(fragment.slice(1));
  return {
    version: clamp(Math.trunc(Number(fields.get("step"))) || 0, last),
    seat: fields.get("seat") === "1" ? 1 : 0,
    open: fields.get("cards") !== "seen",
  };
}

export const writeFragment = ({ version, seat, open }: Target): string =>
  `#step=${version}&seat=${seat}&cards=${open ? "all" : "seen"}`;
