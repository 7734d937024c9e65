import type { Opponent } from "../../api/wire";
import { displayNames } from "../../common/names";
import { opponentName } from "../../common/describe";

export type NameOf = (opponent: Opponent) => string;

/** Names each of these opponents in one way, and no two alike. */
export function opponentNames(opponents: (Opponent | null)[]): NameOf {
  const byId = new Map(opponents.flatMap((each) => (each ? [[each.id, opponentName(each)] as const] : [])));
  const ids = [...byId.keys()].sort();
  const names = displayNames(ids.map((id) => byId.get(id)!));
  return ({ id }) => names[ids.indexOf(id)];
}
