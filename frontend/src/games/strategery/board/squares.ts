// Where each square is drawn. The near seat's home row is at the bottom.
import type { Seat } from "../../../kit/contract";

const FILES = ["a", "b", "c", "d", "e"];
const RANKS = ["4", "3", "2", "1"];

export const filesFor = (near: Seat): string[] => (near ? [...FILES].reverse() : FILES);
export const ranksFor = (near: Seat): string[] => (near ? [...RANKS].reverse() : RANKS);

/** A seat's home row, from its own left. */
export const homeRow = (seat: Seat): string[] => filesFor(seat).map((file) => file + (seat ? "4" : "1"));

/** A square's column and row, from the top left. */
export function cell(square: string, near: Seat): { x: number; y: number } {
  return { x: filesFor(near).indexOf(square.charAt(0)), y: ranksFor(near).indexOf(square.charAt(1)) };
}
