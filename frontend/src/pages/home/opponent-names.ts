import type { Opponent } from "../../api/wire";
import { numberAlike, occupantName } from "../../common/names";

export type NameOf = (opponent: Opponent) => string;

/** Gives each opponent the same name in every list, and numbers names that are alike. */
export function opponentNames(opponents: (Opponent | null)[]): NameOf {
  const byId = new Map(opponents.flatMap((each) => (each ? [[each.id, occupantName(each)] as const] : [])));
  const ids = [...byId.keys()].sort();
  const names = numberAlike(ids.map((id) => byId.get(id)!));
  return ({ id }) => names[ids.indexOf(id)];
}
