import words from "messages:strategery/table";
import { isThree } from "../art/marks";
import { nouns } from "../nouns";
import { Input, type Context } from "./input.svelte";

export class PlaceInput extends Input {
  readonly #places: Record<string, string[]>;

  constructor(context: Context, places: Record<string, string[]>) {
    super(context);
    this.#places = places;
  }

  override get line(): string {
    if (this.held === null) return words.line.pickCard;
    return isThree(this.held) ? words.line.pickCarrier : words.line.pickSquare(nouns(this.held));
  }

  override get start(): string | undefined {
    return this.sources[0];
  }

  override get sources(): string[] {
    return Object.keys(this.#places);
  }

  override get targets(): Input["targets"] {
    const squares = this.held === null ? [] : this.#places[this.held];
    return Object.fromEntries(squares.map((square) => [square, { outcome: null }]));
  }

  pass(): void {
    this.context.act({ kind: "pass" });
  }

  protected override pressCard(card: string): void {
    this.hold(this.held === card ? null : card);
    if (this.held !== null) this.context.focus(this.#places[card][0]);
  }

  protected override pressSquare(square: string): void {
    const card = this.held;
    if (card === null) this.remark = words.refusal.moved;
    else if (square in this.targets) this.context.act({ kind: "place", card, square });
    else this.remark = isThree(card) ? words.refusal.needsPiece : words.refusal.taken;
  }
}
