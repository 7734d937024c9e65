import type { RoomInfo } from "../../api/wire";
import type { Perspective } from "../../kit/contract";
import { displayName, numberAlike, occupantName } from "../../common/names";

export function seatNames({ seats: [first, second] }: RoomInfo): Perspective["names"] {
  if (first && second) return numberAlike([occupantName(first), occupantName(second)]);
  return [displayName(first?.name ?? ""), displayName(second?.name ?? "")];
}
