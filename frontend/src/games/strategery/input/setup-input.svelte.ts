import words from "messages:strategery/table";
import { readDraft, takeOldDraft, writeDraft } from "../../../kit/drafts";
import { sound } from "../../../kit/sound";
import { nouns } from "../nouns";
import { Input, isSquare, type Context } from "./input.svelte";
import { homeRow } from "../board/squares";

type Row = Record<string, string | undefined>;

/** Set-up. The row lives here, and can be rearranged freely, until Ready sends it. */
export class SetupInput extends Input {
  row = $state.raw<Row>({});
  readonly cards: string[];
  readonly #home: string[];
  readonly #promptKey: string;

  constructor(context: Context, cards: string[], promptKey: string) {
    super(context);
    this.cards = cards;
    this.#home = homeRow(context.perspective.near);
    this.#promptKey = promptKey;
    this.row = readDraft<Row>(promptKey) ?? this.#oldDraft() ?? {};
  }

  #oldDraft(): Row | undefined {
    const deal = [...this.#home, ...this.cards].join();
    const old = takeOldDraft<{ deal: string; row: Row }>("strategery.draft", (draft) => draft.deal === deal);
    if (old) writeDraft(this.#promptKey, old.row);
    return old?.row;
  }

  get gaps(): string[] {
    return this.#home.filter((square) => !this.row[square]);
  }

  override get line(): string {
    const { held, gaps } = this;
    const { line } = words;
    if (held === null && gaps.length === 5) return line.layFive;
    if (held === null) return gaps.length ? line.layMore({ count: gaps.length }) : line.rowFull;
    if (!isSquare(held)) return (gaps.length ? line.pickSquare : line.holdSpare)(nouns(held));
    return this.row[held] ? line.holdLaid : line.holdGap({ square: held });
  }

  override get start(): string | undefined {
    return this.cards[0];
  }

  override get sources(): string[] {
    return [...this.cards, ...this.#home.filter((square) => this.row[square])];
  }

  override get targets(): Input["targets"] {
    const squares = this.held === null ? this.gaps : this.#home.filter((square) => square !== this.held);
    return Object.fromEntries(squares.map((square) => [square, { outcome: null }]));
  }

  squareOf(card: string): string | undefined {
    return this.#home.find((square) => this.row[square] === card);
  }

  shuffle(): void {
    const left = [...this.cards];
    for (const square of this.#home)
      this.#put(square, left.splice(Math.floor(Math.random() * left.length), 1)[0]);
    this.release();
    sound("flip");
    this.context.focus("ready");
  }

  /** `cards` are in the order of an action's. */
  layAs(cards: string[]): void {
    for (const [index, square] of this.#home.toSorted().entries()) this.#put(square, cards[index]);
    sound("flip");
  }

  ready(): void {
    this.release();
    const cards = [...this.#home].sort().flatMap((square) => this.row[square] ?? []);
    if (this.gaps.length) this.remark = words.refusal.short({ count: this.gaps.length });
    else this.context.act({ kind: "setup", cards });
  }

  override drop(square: string | null): void {
    const { held } = this;
    if (square === null && held !== null && isSquare(held)) this.#put(held, undefined);
    else super.drop(square);
    this.held = null;
  }

  protected override pressCard(card: string): void {
    const { held } = this;
    const laidOn = this.squareOf(card);
    const [gap] = this.gaps;
    if (!this.cards.includes(card)) this.remark = words.refusal.three;
    else if (held !== null && isSquare(held)) this.#lay(card, held);
    else if (laidOn) this.#takeBack(laidOn);
    else if (gap) this.#lay(card, gap);
    else if (held === card) this.hold(null);
    else {
      this.hold(card);
      this.context.focus(this.#home[0]);
    }
  }

  protected override pressSquare(square: string): void {
    const { held } = this;
    if (!this.#home.includes(square)) this.remark = words.refusal.homeRow;
    else if (held === square) this.#takeBack(square);
    else {
      const card = held !== null && isSquare(held) ? this.row[held] : held;
      if (card) this.#lay(card, square);
      else this.hold(square);
    }
  }

  /** If the card is in the row already, it swaps with the one on `square`. */
  #lay(card: string, square: string): void {
    const wasShort = this.gaps.length > 0;
    const from = this.squareOf(card);
    if (from) this.#put(from, this.row[square]);
    this.#put(square, card);
    this.held = null;
    sound("click");
    if (wasShort && !this.gaps.length) this.context.focus("ready");
  }

  #takeBack(square: string): void {
    this.#put(square, undefined);
    this.held = null;
    sound("flip");
  }

  #put(square: string, card: string | undefined): void {
    this.row = { ...this.row, [square]: card };
    writeDraft(this.#promptKey, this.row);
  }
}
