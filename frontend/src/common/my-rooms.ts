// Which of my rooms need me, and how soon.
import type { MyRoom } from "../api/wire";

/** The computer is never kept waiting. */
export const waitsOnMe = (room: MyRoom): boolean => room.your_turn && !room.opponent?.bot;

/** The seconds on my clock when the list was made, if it is running. */
export const timeLeft = ({ your_turn, begun, clocks, seat }: MyRoom): number | null =>
  your_turn && clocks && begun ? clocks[seat] : null;

function rank(room: MyRoom): number {
  if (waitsOnMe(room) || timeLeft(room) !== null) return 0;
  if (room.offer || room.unread) return 1;
  return room.your_turn ? 2 : room.result ? 4 : 3;
}

const deadline = (room: MyRoom) => timeLeft(room) ?? Number.MAX_VALUE;

/** The most urgent first. The sort is stable, so among equals the latest stay first. */
export const byUrgency = (rooms: MyRoom[]): MyRoom[] =>
  rooms.toSorted((one, another) => rank(one) - rank(another) || deadline(one) - deadline(another));

/** Puts the number of rooms that wait on me on the installed app's icon, where the browser allows it. */
export function countOnIcon(rooms: MyRoom[]): void {
  if ("setAppBadge" in navigator) navigator.setAppBadge(rooms.filter(waitsOnMe).length).catch(() => {});
}
