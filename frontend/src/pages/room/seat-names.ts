import type { RoomInfo } from "../../api/wire";
import type { Perspective, Seat } from "../../kit/contract";
import { words } from "../../common/words";

export function seatNames({ seats }: RoomInfo): Perspective["names"] {
  const name = (seat: Seat) => (seats[seat] ? words.opponent(seats[seat]) : words.guest);
  return [name(0), name(1)];
}
