// What the player has picked up, and how picks become an action. Each kind of prompt has its own Input.
import words from "messages:strategery/table";
import { rankLabel } from "../../../kit/cards";
import type { Perspective } from "../../../kit/contract";
import { sound } from "../../../kit/sound";
import { ownedNouns } from "../nouns";
import type { Action, Move, ShownPiece, View } from "../wire";

/** What an input needs from the board. */
export interface Context {
  readonly view: View;
  readonly perspective: Perspective;
  act(action: Action): void;
  /** Takes back a move that waits to be confirmed. */
  cancel(): void;
  /** Moves focus to a square or a hand card. */
  focus(id: string): void;
}

/** With no prompt, nothing can be picked: a press only says what a piece does, or why it must wait. */
export class Input {
  /** The square or the hand card that is picked up. */
  held = $state<string | null>(null);
  /** Why the last press did nothing. */
  remark = $state<string | null>(null);

  constructor(protected context: Context) {}

  /** What to do next. */
  get line(): string | null {
    return null;
  }

  /** The square or hand card where the keyboard starts. */
  get start(): string | undefined {
    return undefined;
  }

  /** The squares and hand cards that can be picked up. */
  get sources(): string[] {
    return [];
  }

  /** Where the thing held can go, with the outcome of each attack. */
  get targets(): Record<string, Pick<Move, "outcome" | "rule">> {
    return {};
  }

  /** A press on a square or a hand card. */
  press(id: string): void {
    this.context.cancel();
    this.remark = null;
    if (isSquare(id)) this.pressSquare(id);
    else this.pressCard(id);
  }

  /** Starts a drag, if this can be picked up. */
  lift(id: string): boolean {
    const allowed = this.sources.includes(id);
    this.context.cancel();
    if (allowed) this.hold(id);
    else if (!isSquare(id) || id in this.context.view.board) this.press(id);
    return allowed;
  }

  /** Ends a drag on a square, or off the board. */
  drop(square: string | null): void {
    if (square !== null && square !== this.held) this.press(square);
  }

  release(): void {
    this.held = this.remark = null;
  }

  protected hold(id: string | null): void {
    this.held = id;
    this.remark = null;
    if (id !== null) sound("flip", -5);
  }

  protected pressSquare(square: string): void {
    this.remark = this.describe(this.context.view.board[square]);
  }

  protected pressCard(card: string): void {
    const { view } = this.context;
    if (view.phase !== "over" && view.hand?.includes(card)) this.remark = words.refusal.notYet;
  }

  protected describe(piece: ShownPiece | undefined): string | null {
    if (!piece?.card) return null;
    const { card, owner } = piece;
    return words.aboutPiece({ ...ownedNouns(card, owner, this.context.perspective), rank: rankLabel(card) });
  }
}

/** Squares start with a small letter, and cards never do. */
export const isSquare = (id: string): boolean => /^[a-e]/.test(id);
