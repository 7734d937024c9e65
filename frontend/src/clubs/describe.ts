// Puts a club's results and rulings into words.
import words from "messages:clubs/page";
import { number } from "../kit/format";
import type { HeadToHead, PageTournament, PlayerRound, RatedMatch, Ruling } from "../api/wire";

export function describeTally({ wins, losses, draws }: HeadToHead): string {
  const { winCount, lossCount, drawCount } = words.members;
  const decided = `${winCount({ count: wins })} · ${lossCount({ count: losses })}`;
  return draws ? `${decided} · ${drawCount({ count: draws })}` : decided;
}

export function describeResult(
  { players, winner, ruled }: RatedMatch,
  nameOf: (id: string) => string,
): string {
  const names = players.map(nameOf);
  if (winner !== null) return words.matches.beat({ winner: names[winner], loser: names[1 - winner] });
  const both = { firstName: names[0], secondName: names[1] };
  return ruled === "forfeit" ? words.matches.noPoint(both) : words.matches.drew(both);
}

/** One round of a player's, in the signs that `standings.marksKey` explains. */
export function markOf({ kind, points }: PlayerRound): string {
  const played = points === 0.5 ? "½" : number(points);
  return { played, forfeit: points ? "+" : "−", bye: `(${played})`, absent: "·", open: "…" }[kind];
}

export function describeTiebreak({ planned_rounds, plain_buchholz }: PageTournament): string {
  const { allPlayAll, setRounds, unplayed } = words.standings.tiebreakRules;
  if (planned_rounds === null) return allPlayAll;
  return plain_buchholz ? setRounds : `${setRounds} ${unplayed}`;
}

export function describeRuling(ruling: Ruling, nameOf: (id: string) => string): string {
  const { log } = words.rulings;
  const organiser = nameOf(ruling.by);
  const names = ruling.players.map(nameOf);
  const match = { organiser, round: ruling.round ?? 0, firstName: names[0], secondName: names[1] };
  const won = typeof ruling.winner === "number" && { ...match, winner: names[ruling.winner] };
  switch (ruling.kind) {
    case "add":
      return log.added({ organiser, name: names[0] });
    case "withdraw":
      return log.withdrew({ organiser, name: names[0] });
    case "stop":
      return log.stopped({ organiser });
    case "replay":
      return log.playedAgain(match);
    case "forfeit":
      return won ? log.forfeitTo(won) : log.forfeitBoth(match);
    case "correct":
      return won ? log.correctedTo(won) : log.correctedToDraw(match);
  }
}
