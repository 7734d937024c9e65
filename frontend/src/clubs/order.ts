// The server's rows come in no order. Each list here has my own row too, wherever it stands.
import type { ClubRows, Member, PageStanding, ShownPairing } from "../api/wire";

export const sorted = <Row>(rows: Record<string, Row>, key: (row: Row) => number): Row[] =>
  Object.values(rows).sort((one, another) => key(one) - key(another));

export function standingsOf({ standings, mine }: ClubRows): PageStanding[] {
  const all = mine.standing ? { [mine.standing.player]: mine.standing, ...standings } : standings;
  return Object.values(all).sort((a, b) => a.rank - b.rank || a.player.localeCompare(b.player));
}

export const pairingsOf = ({ pairings, mine }: ClubRows): ShownPairing[] =>
  sorted(mine.pairing ? { [mine.pairing.board]: mine.pairing, ...pairings } : pairings, ({ board }) => board);

/** The best `most` at a game. Among the unrated, those who are here come first. */
export function ladderOf({ members, mine, names }: ClubRows, game: string, most: number): Member[] {
  const rating = (member: Member) => member.ratings[game]?.rating ?? -Number.MAX_VALUE;
  const number = (member: Member) => names[member.id]?.number ?? 0;
  const ladder = Object.values(members)
    .sort(
      (a, b) =>
        rating(b) - rating(a) ||
        +b.online - +a.online ||
        a.name.localeCompare(b.name) ||
        number(a) - number(b),
    )
    .slice(0, most);
  return mine.member && !ladder.some(({ id }) => id === mine.member?.id) ? [...ladder, mine.member] : ladder;
}
