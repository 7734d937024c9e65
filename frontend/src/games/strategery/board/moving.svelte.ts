import { gait } from "../pieces/marks";
import type { Move } from "../wire";
import { words } from "../words";
import { Choice, type Context } from "./choice.svelte";

export class Moving extends Choice {
  readonly #moves: Move[];

  constructor(table: Context, moves: Move[]) {
    super(table);
    this.#moves = moves;
  }

  get #card(): string | null {
    return this.held === null ? null : (this.table.view.board[this.held]?.card ?? null);
  }

  override get line(): string {
    return this.#card ? words.line.pickTarget(this.#card) : words.line.pickPiece;
  }

  override get start(): string | undefined {
    return this.#moves[0]?.from;
  }

  override get sources(): string[] {
    return this.#moves.map((move) => move.from);
  }

  override get targets(): Choice["targets"] {
    return Object.fromEntries(
      this.#moves.filter((move) => move.from === this.held).map((move) => [move.to, move]),
    );
  }

  protected override pressSquare(square: string): void {
    const { held, table } = this;
    const piece = table.view.board[square];
    if (held !== null && square in this.targets) table.act({ kind: "move", from: held, to: square });
    else if (this.sources.includes(square)) this.hold(held === square ? null : square);
    else if (piece?.card && piece.owner === table.cast.you) this.remark = words.refusal.stuck(piece.card);
    else if (this.#card) this.remark = words.refusal[gait(this.#card)](this.#card);
    else this.remark = this.describe(piece) ?? words.refusal.noPiece;
  }

  protected override pressCard(): void {
    const { view, cast } = this.table;
    this.remark = view.in_play[cast.near] < 5 ? words.refusal.moveFirst : words.refusal.full;
  }
}
