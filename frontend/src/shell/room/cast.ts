import type { RoomInfo } from "../../net/wire";
import type { Cast, Seat } from "../../table/contract";
import { words } from "../words";

export function namesAt({ seats }: RoomInfo): Cast["names"] {
  const name = (seat: Seat) => (seats[seat] ? words.opponent(seats[seat]) : words.guest);
  return [name(0), name(1)];
}
