import type { Cast, Seat } from "./contract";

export const SEATS: Seat[] = [0, 1];

export const other = (seat: Seat): Seat => (seat ? 0 : 1);

/** A seat as a game's catalogue takes it: its name, or null for the reader. */
export const who = (seat: Seat, cast: Cast): string | null => (seat === cast.you ? null : cast.names[seat]);
