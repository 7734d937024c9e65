// Puts a club's results and rulings into words.
import words from "messages:clubs/page";
import type { HeadToHead, Ruling } from "../api/wire";

export function describeTally({ wins, losses, draws }: HeadToHead): string {
  const { winCount, lossCount, drawCount } = words.members;
  const decided = `${winCount({ count: wins })} · ${lossCount({ count: losses })}`;
  return draws ? `${decided} · ${drawCount({ count: draws })}` : decided;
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
