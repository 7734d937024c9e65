// What a screen reader says of a square.
import { cardName } from "../../../table/cards";
import type { Cast } from "../../../table/contract";
import { who } from "../../../table/seats";
import type { Duel } from "../shapes";
import { tellOdds } from "../tell";
import type { ShownPiece, View } from "../wire";
import { words } from "../words";
import type { Choice } from "./choice.svelte";

/** The attack that the held piece would make on `square`, if any. */
export function weigh(square: string | null, view: View, choice: Choice): Duel | null {
  if (square === null || choice.held === null) return null;
  const { outcome, rule } = choice.targets[square] ?? {};
  if (!outcome || !rule) return null;
  return { attacker: view.board[choice.held], defender: view.board[square], outcome, rule } as Duel;
}

export function squareLabel(square: string, view: View, choice: Choice, cast: Cast): string {
  const say = words.square;
  const parts = occupant(square, view.board[square], cast);
  const duel = weigh(square, view, choice);
  if (duel) parts.push(tellOdds(duel));
  else if (square in choice.targets) parts.push(say.target);
  if (view.last?.from === square) parts.push(say.lastFrom);
  if (view.last?.to === square) parts.push(say.lastTo);
  return parts.join(" ");
}

function occupant(square: string, piece: ShownPiece | undefined, cast: Cast): string[] {
  const say = words.square;
  if (!piece) return [say.empty(square)];
  const owner = who(piece.owner, cast);
  if (!piece.card) return [say.hidden(square, owner)];
  if (piece.value === null) return [say.laid(square, cardName(piece.card))];
  const threes = piece.threes.map((three) => say.three(who(three.owner, cast)));
  return [say.piece(square, owner, cardName(piece.card), piece.value), ...threes];
}
