import type { RoomInfo } from "../../api/wire";
import type { Perspective } from "../../kit/contract";
import { opponentName } from "../../common/describe";
import { displayName, displayNames } from "../../common/names";

export function seatNames({ seats: [first, second] }: RoomInfo): Perspective["names"] {
  if (first && second) return displayNames([opponentName(first), opponentName(second)]);
  return [displayName(first?.name ?? ""), displayName(second?.name ?? "")];
}
