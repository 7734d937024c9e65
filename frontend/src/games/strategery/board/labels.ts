// What a screen reader says of a square.
import words from "messages:strategery/table";
import { cardName } from "../../../kit/cards";
import type { Perspective } from "../../../kit/contract";
import { person } from "../../../kit/seats";
import type { Attack } from "../types";
import { describePreview } from "../describe";
import type { ShownPiece, View } from "../wire";
import type { Input } from "../input/input.svelte";
import { GAP } from "../../../kit/format";

/** The attack that the held piece would make on `square`, if any. */
export function previewAttack(square: string | null, view: View, input: Input): Attack | null {
  if (square === null || input.held === null) return null;
  const { outcome, rule } = input.targets[square] ?? {};
  if (!outcome || !rule) return null;
  return { attacker: view.board[input.held], defender: view.board[square], outcome, rule } as Attack;
}

export function squareLabel(square: string, view: View, input: Input, perspective: Perspective): string {
  const say = words.square;
  const parts = occupant(square, view.board[square], perspective);
  const attack = previewAttack(square, view, input);
  if (attack) parts.push(describePreview(attack));
  else if (square in input.targets) parts.push(say.target);
  if (view.last?.from === square) parts.push(say.lastFrom);
  if (view.last?.to === square) parts.push(say.lastTo);
  return parts.join(GAP);
}

function occupant(square: string, piece: ShownPiece | undefined, perspective: Perspective): string[] {
  const say = words.square;
  if (!piece) return [say.empty({ square })];
  const { owner, card, value } = piece;
  if (!card) return [say.hidden({ ...person(owner, perspective), square })];
  const named = { ...person(owner, perspective), square, cardName: cardName(card) };
  if (value === null) return [say.laid(named)];
  const threes = piece.threes.map((three) => say.three(person(three.owner, perspective)));
  return [say.piece({ ...named, value }), ...threes];
}
