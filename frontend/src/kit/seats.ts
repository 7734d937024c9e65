import type { Perspective, Seat } from "./contract";

export const SEATS: Seat[] = [0, 1];

export const other = (seat: Seat): Seat => (seat ? 0 : 1);

/** A seat, for a message that speaks either to the reader or of someone else. */
export const person = (seat: Seat, { you, names }: Perspective) => ({ you: seat === you, name: names[seat] });
