import type { Perspective, Seat } from "./contract";

export const SEATS: Seat[] = [0, 1];

export const other = (seat: Seat): Seat => (seat ? 0 : 1);

/** A seat as a game's sentences take it: its name, or null for the reader. */
export const who = (seat: Seat, perspective: Perspective): string | null =>
  seat === perspective.you ? null : perspective.names[seat];

/** A seat, for a message that speaks either to the reader or of someone else. */
export const person = (seat: Seat, { you, names }: Perspective) => ({ you: seat === you, name: names[seat] });
