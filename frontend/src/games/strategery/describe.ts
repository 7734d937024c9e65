// Events, attacks and results as sentences.
import type { Result } from "../../api/wire";
import type { Perspective } from "../../kit/contract";
import { other, SEATS, who } from "../../kit/seats";
import type { Attack } from "./types";
import type { Action, GameEvent, View } from "./wire";
import { words } from "./words";

function why({ attacker, defender, rule }: Attack): string {
  const values = [attacker.value, defender.value];
  return {
    strikes: words.why.strikes(attacker.card),
    ace_defends: words.why.aceDefends,
    slays: words.why.slays,
    higher: words.why.higher(Math.max(...values), Math.min(...values)),
    equal: words.why.equal(attacker.value),
  }[rule];
}

export function describeAttack(attack: Attack, perspective: Perspective): string {
  const { attacker, defender, outcome } = attack;
  return words.attack[outcome](who(attacker.owner, perspective), attacker.card, defender.card, why(attack));
}

export const describePreview = (attack: Attack): string =>
  words.preview[attack.outcome](attack.defender.card, why(attack));

/** Asks whether to make a chosen move. */
export function describeChoice(action: Action, { board }: View): string {
  const { confirm } = words;
  if (action.kind === "place") return confirm.place(action.card, action.square);
  if (action.kind !== "move") return confirm.pass;
  const [mover, defender] = [board[action.from]?.card ?? "", board[action.to]?.card];
  return defender ? confirm.attack(mover, defender, action.to) : confirm.move(mover, action.to);
}

export function describeEvent(event: GameEvent, perspective: Perspective): string | null {
  const { log } = words;
  switch (event.kind) {
    case "dealt":
      return log.dealt(event.hand_size);
    case "laid":
      return log.laid(who(event.seat, perspective));
    case "revealed": {
      const rows = SEATS.map((seat) => log.row(who(seat, perspective), event.rows[seat] ?? []));
      return [...rows, log.first(who(event.first, perspective))].join(" ");
    }
    case "moved":
      return log.moved(who(event.seat, perspective), event.piece.card, event.from, event.to);
    case "attacked": {
      const cards = { attacker: event.attacker.card, defender: event.defender.card };
      const attack = log.attacked[event.outcome]({
        ...event,
        ...cards,
        who: who(event.seat, perspective),
        why: why(event),
      });
      return event.drew ? `${attack} ${log.drew(who(event.seat, perspective))}` : attack;
    }
    case "placed": {
      const { seat, card, square, piece } = event;
      if (card === piece.card) return log.placed(who(seat, perspective), card, square);
      return log.stacked(
        who(seat, perspective),
        who(piece.owner, perspective),
        piece.card,
        square,
        piece.value,
      );
    }
    case "passed":
      return log.passed(who(event.seat, perspective));
    default:
      return null;
  }
}

export function describeResult({ winner, reason }: Result, view: View, perspective: Perspective): string {
  if (reason === "quiet") return words.result.quiet(view.quiet_limit);
  return winner === null ? words.result.together : words.result.eliminated(who(other(winner), perspective));
}
