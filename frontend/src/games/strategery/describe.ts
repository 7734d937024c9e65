// Events, attacks and results as sentences.
import words from "messages:strategery/table";
import type { Result } from "../../api/wire";
import { rankLabel } from "../../kit/cards";
import type { Perspective } from "../../kit/contract";
import { other, person, SEATS } from "../../kit/seats";
import { nouns, ownedNouns } from "./nouns";
import type { Attack } from "./types";
import type { Action, GameEvent, View } from "./wire";
import { GAP } from "../../kit/format";

function reasonFor({ attacker, defender, rule }: Attack): string {
  const { reason } = words;
  const values = [attacker.value, defender.value];
  if (rule === "strikes") return reason.strikes({ rank: rankLabel(attacker.card) });
  if (rule === "higher") return reason.higher({ high: Math.max(...values), low: Math.min(...values) });
  return rule === "equal" ? reason.equal({ value: attacker.value }) : reason[rule];
}

const attackValues = (attack: Attack, perspective: Perspective) => ({
  ...ownedNouns(attack.attacker.card, attack.attacker.owner, perspective),
  ...nouns(attack.defender.card),
  reason: reasonFor(attack),
});

export const describeAttack = (attack: Attack, perspective: Perspective): string =>
  words.attack[attack.outcome](attackValues(attack, perspective));

export const describePreview = (attack: Attack): string =>
  words.preview[attack.outcome]({ ...nouns(attack.defender.card), reason: reasonFor(attack) });

/** Asks whether to make a chosen move. */
export function describeChoice(action: Action, { board }: View): string {
  const { confirm } = words;
  if (action.kind === "place") return confirm.place({ ...nouns(action.card), square: action.square });
  if (action.kind !== "move") return confirm.pass;
  const move = { ...nouns(board[action.from]?.card ?? ""), square: action.to };
  const defender = board[action.to]?.card;
  return defender ? confirm.attack({ ...move, theObject: nouns(defender).theObject }) : confirm.move(move);
}

export function describeEvent(event: GameEvent, perspective: Perspective): string | null {
  const { log } = words;
  switch (event.kind) {
    case "dealt":
      if (!event.hand_sizes) return log.dealt({ count: event.hand_size });
      return log.dealtUnevenly({
        firstName: perspective.names[0],
        first: event.hand_sizes[0],
        secondName: perspective.names[1],
        second: event.hand_sizes[1],
      });
    case "laid":
    case "passed":
      return log[event.kind](person(event.seat, perspective));
    case "revealed": {
      const rows = SEATS.map((seat) => {
        const [bare1, bare2, bare3, bare4, bare5] = event.rows[seat].map((card) => nouns(card).bare);
        return log.row({ ...person(seat, perspective), bare1, bare2, bare3, bare4, bare5 });
      });
      return [...rows, log.first(person(event.first, perspective))].join(GAP);
    }
    case "moved": {
      const { piece, seat, from, to } = event;
      return log.moved({ ...ownedNouns(piece.card, seat, perspective), from, to });
    }
    case "attacked": {
      const { outcome, seat, from, to } = event;
      const attack = log.attacked[outcome]({ ...attackValues(event, perspective), from, to });
      return event.drew ? `${attack} ${log.drew(person(seat, perspective))}` : attack;
    }
    case "placed": {
      const { seat, card, square, piece } = event;
      const placing = { ...person(seat, perspective), square, value: piece.value };
      return card === piece.card
        ? log.placed({ ...placing, ...nouns(card) })
        : log.stacked({ ...placing, ...ownedNouns(piece.card, piece.owner, perspective) });
    }
    default:
      return null;
  }
}

export function describeResult({ winner, reason }: Result, view: View, perspective: Perspective): string {
  const { result } = words;
  if (reason === "quiet") return result.quiet({ count: view.quiet_limit });
  return winner === null ? result.together : result.eliminated(person(other(winner), perspective));
}
