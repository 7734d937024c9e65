import { isThree } from "../pieces/marks";
import { words } from "../words";
import { Choice, type Context } from "./choice.svelte";

export class Placing extends Choice {
  readonly #places: Record<string, string[]>;

  constructor(table: Context, places: Record<string, string[]>) {
    super(table);
    this.#places = places;
  }

  override get line(): string {
    if (this.held === null) return words.line.pickCard;
    return isThree(this.held) ? words.line.pickCarrier : words.line.pickSquare(this.held);
  }

  override get start(): string | undefined {
    return this.sources[0];
  }

  override get sources(): string[] {
    return Object.keys(this.#places);
  }

  override get targets(): Choice["targets"] {
    const squares = this.held === null ? [] : this.#places[this.held];
    return Object.fromEntries(squares.map((square) => [square, { outcome: null }]));
  }

  pass(): void {
    this.table.act({ kind: "pass" });
  }

  protected override pressCard(card: string): void {
    this.hold(this.held === card ? null : card);
    if (this.held !== null) this.table.focus(this.#places[card][0]);
  }

  protected override pressSquare(square: string): void {
    const card = this.held;
    if (card === null) this.remark = words.refusal.moved;
    else if (square in this.targets) this.table.act({ kind: "place", card, square });
    else this.remark = isThree(card) ? words.refusal.needsPiece : words.refusal.taken;
  }
}
