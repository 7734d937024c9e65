import words from "messages:strategery/table";
import { movement } from "../art/marks";
import { nouns } from "../nouns";
import type { Move } from "../wire";
import { Input, type Context } from "./input.svelte";

function outOfReach(card: string): string {
  const way = movement(card);
  return way === "step" ? words.refusal.step(nouns(card)) : words.refusal[way];
}

export class MoveInput extends Input {
  readonly #moves: Move[];

  constructor(context: Context, moves: Move[]) {
    super(context);
    this.#moves = moves;
  }

  get #card(): string | null {
    return this.held === null ? null : (this.context.view.board[this.held]?.card ?? null);
  }

  override get line(): string {
    return this.#card ? words.line.pickTarget(nouns(this.#card)) : words.line.pickPiece;
  }

  override get start(): string | undefined {
    return this.#moves[0]?.from;
  }

  override get sources(): string[] {
    return this.#moves.map((move) => move.from);
  }

  override get targets(): Input["targets"] {
    return Object.fromEntries(
      this.#moves.filter((move) => move.from === this.held).map((move) => [move.to, move]),
    );
  }

  protected override pressSquare(square: string): void {
    const { held, context } = this;
    const piece = context.view.board[square];
    if (held !== null && square in this.targets) context.act({ kind: "move", from: held, to: square });
    else if (this.sources.includes(square)) this.hold(held === square ? null : square);
    else if (piece?.card && piece.owner === context.perspective.you)
      this.remark = words.refusal.stuck(nouns(piece.card));
    else if (this.#card) this.remark = outOfReach(this.#card);
    else this.remark = this.describe(piece) ?? words.refusal.noPiece;
  }

  protected override pressCard(): void {
    const { view, perspective } = this.context;
    this.remark = view.in_play[perspective.near] < 5 ? words.refusal.moveFirst : words.refusal.full;
  }
}
