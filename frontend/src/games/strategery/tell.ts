// Events, attacks and results as sentences.
import type { Result } from "../../net/wire";
import type { Cast } from "../../table/contract";
import { other, SEATS, who } from "../../table/seats";
import type { Duel } from "./shapes";
import type { GameEvent, View } from "./wire";
import { words } from "./words";

function why({ attacker, defender, rule }: Duel): string {
  const values = [attacker.value, defender.value];
  return {
    strikes: words.why.strikes(attacker.card),
    ace_defends: words.why.aceDefends,
    slays: words.why.slays,
    higher: words.why.higher(Math.max(...values), Math.min(...values)),
    equal: words.why.equal(attacker.value),
  }[rule];
}

export function tellDuel(duel: Duel, cast: Cast): string {
  const { attacker, defender, outcome } = duel;
  return words.duel[outcome](who(attacker.owner, cast), attacker.card, defender.card, why(duel));
}

export const tellOdds = (duel: Duel): string => words.weighed[duel.outcome](duel.defender.card, why(duel));

export function tell(event: GameEvent, cast: Cast): string | null {
  const { told } = words;
  switch (event.kind) {
    case "dealt":
      return told.dealt(event.hand_size);
    case "laid":
      return told.laid(who(event.seat, cast));
    case "revealed": {
      const rows = SEATS.map((seat) => told.row(who(seat, cast), event.rows[seat] ?? []));
      return [...rows, told.first(who(event.first, cast))].join(" ");
    }
    case "moved":
      return told.moved(who(event.seat, cast), event.piece.card, event.from, event.to);
    case "attacked": {
      const cards = { attacker: event.attacker.card, defender: event.defender.card };
      const attack = told.attacked[event.outcome]({
        ...event,
        ...cards,
        who: who(event.seat, cast),
        why: why(event),
      });
      return event.drew ? `${attack} ${told.drew(who(event.seat, cast))}` : attack;
    }
    case "placed": {
      const { seat, card, square, piece } = event;
      if (card === piece.card) return told.placed(who(seat, cast), card, square);
      return told.stacked(who(seat, cast), who(piece.owner, cast), piece.card, square, piece.value);
    }
    case "passed":
      return told.passed(who(event.seat, cast));
    default:
      return null;
  }
}

export function tellResult({ winner, reason }: Result, view: View, cast: Cast): string {
  if (reason === "quiet") return words.result.quiet(view.quiet_limit);
  return winner === null ? words.result.together : words.result.eliminated(who(other(winner), cast));
}
