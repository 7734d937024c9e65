// A place in a replay, as a link's fragment holds it: `#step=12&seat=1&cards=seen`.
import type { Seat } from "../table/contract";

export interface Place {
  version: number;
  /** The seat whose side is nearest. */
  seat: Seat;
  /** Every card is up, rather than only those that the seat saw. */
  open: boolean;
}

export const clamp = (version: number, last: number): number => Math.max(0, Math.min(version, last));

/** What is missing or makes no sense takes its default. */
export function readPlace(fragment: string, last: number): Place {
  const fields = new URLSearchParams(fragment.slice(1));
  return {
    version: clamp(Math.trunc(Number(fields.get("step"))) || 0, last),
    seat: fields.get("seat") === "1" ? 1 : 0,
    open: fields.get("cards") !== "seen",
  };
}

export const writePlace = ({ version, seat, open }: Place): string =>
  `#step=${version}&seat=${seat}&cards=${open ? "all" : "seen"}`;
