import words from "messages:yukatan_jack/table";
import { announce } from "../../../kit/announce";
import { readDraft, takeOldDraft, writeDraft } from "../../../kit/drafts";
import { list } from "../../../kit/format";
import { sound } from "../../../kit/sound";
import type { Suit } from "../types";
import type { ArrangePrompt } from "../wire";
import { randomPath } from "./random-path";

/** What the player has chosen but not yet sent. */
export class Input {
  /** The Crypt's cards on spaces 1 to 11. Each keeps its id as it moves, so that it can slide. */
  draft = $state.raw<{ id: number; suit: Suit }[]>([]);
  /** The spaces whose cards are picked up, to swap or to reveal. */
  picked = $state.raw<number[]>([]);
  /** The steps of the movement card that is pointed at. */
  pointed = $state<number | null>(null);
  /** Why the last press did nothing. */
  reason = $state("");

  #promptKey = "";

  get suits(): Suit[] {
    return this.draft.map((card) => card.suit);
  }

  reset(): void {
    this.picked = [];
    this.pointed = null;
    this.reason = "";
  }

  /** Lays the cards as they are `staged`, or as they were before a reload, or else at random. */
  deal(prompt: ArrangePrompt, promptKey: string, staged: Suit[] | null = null): void {
    const fits = (saved: Suit[]) => saved.toSorted().join() === prompt.suits.toSorted().join();
    const path =
      staged ?? readDraft<Suit[]>(promptKey) ?? takeOldDraft("jack.draft", fits) ?? randomPath(prompt);
    this.#promptKey = promptKey;
    this.#lay(path.map((suit, index) => ({ id: index + 1, suit })));
  }

  layAs(suits: Suit[]): void {
    const left = [...this.draft];
    const take = (suit: Suit) => left.splice(left.map((card) => card.suit).indexOf(suit), 1);
    this.#lay(suits.flatMap(take));
    sound("flip");
    announce(words.path.laid({ cards: list(suits.map((suit) => words.cardAfterColon[suit])) }));
  }

  swap(one: number, other: number): void {
    const { draft } = this;
    this.#lay(draft.with(one - 1, draft[other - 1]).with(other - 1, draft[one - 1]));
    sound("click");
    announce(words.path.swapped({ first: one, second: other }));
  }

  /** Picks a card up or puts it back. Past `most`, the oldest pick gives way. */
  toggle(space: number, most: number): void {
    const others = this.picked.filter((picked) => picked !== space);
    this.picked = others.length < this.picked.length ? others : [...others, space].slice(-most);
    sound("click");
  }

  #lay(draft: Input["draft"]) {
    this.draft = draft;
    this.reset();
    writeDraft(this.#promptKey, this.suits);
  }
}
