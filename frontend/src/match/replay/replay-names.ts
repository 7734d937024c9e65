import type { Replay } from "../../api/wire";
import { numberAlike, occupantName } from "../../common/names";
import type { Perspective, Seat } from "../../kit/contract";

type Seats = Pick<Replay, "names" | "bots" | "declared_bots">;

export function replayNames({ names, bots, declared_bots }: Seats): Perspective["names"] {
  const nameAt = (seat: Seat) =>
    occupantName({ name: names[seat], bot: bots?.[seat], declared_bot: declared_bots?.[seat] });
  return numberAlike([nameAt(0), nameAt(1)]);
}
