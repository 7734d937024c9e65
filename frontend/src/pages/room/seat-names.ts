import type { RoomInfo } from "../../api/wire";
import type { Perspective } from "../../kit/contract";
import { displayName, displayNames } from "../../common/names";
import { words } from "../../common/words";

export function seatNames({ seats: [first, second] }: RoomInfo): Perspective["names"] {
  if (first && second) return displayNames([words.opponent(first), words.opponent(second)]);
  return [displayName(first?.name ?? ""), displayName(second?.name ?? "")];
}
