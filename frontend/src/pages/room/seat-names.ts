import type { RoomInfo } from "../../api/wire";
import words from "messages:app/common";
import type { Perspective, Seat } from "../../kit/contract";
import { displayName, numberAlike, occupantName } from "../../common/names";
import { tableOnShow } from "../../common/table-on-show.svelte";

export function seatNames({ seats: [first, second] }: RoomInfo): Perspective["names"] {
  if (first && second) {
    const names: Perspective["names"] = [occupantName(first), occupantName(second)];
    const inClub = (seat: Seat) => {
      const number = tableOnShow.club?.numbers?.[seat];
      return number ? words.numbered({ name: names[seat], number }) : names[seat];
    };
    return numberAlike([inClub(0), inClub(1)]);
  }
  return [displayName(first?.name ?? ""), displayName(second?.name ?? "")];
}
