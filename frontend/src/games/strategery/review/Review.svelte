<script lang="ts">
  import words from "messages:strategery/review";
  import type { NoteProps } from "../../../kit/contract";
  import { GAP, list } from "../../../kit/format";
  import { nouns } from "../nouns";
  import type { Strategery } from "../types";
  import type { CardOn, Note } from "../wire";
  import { cardName } from "../../../kit/cards";

  let { note, choice }: NoteProps<Strategery> = $props();

  // A piece is named with its square, since a board may hold two of a rank.
  const named = ({ card, square }: CardOn) => ({ ...nouns(card), square });

  function describeBetter({ better, card }: Note): string {
    if (better.kind === "move") return words.better.move({ ...better, ...nouns(card ?? "") });
    if (better.kind === "setup")
      return words.better.setup({ cards: list(better.cards.map(cardName), "unit") });
    return better.kind === "place"
      ? words.better.place({ ...better, ...nouns(better.card) })
      : words.better.pass;
  }

  function describeWhy({ why }: Note): string {
    switch (why.kind) {
      case "wins":
      case "captures":
      case "attack_fails":
        return words.why[why.kind](named(why.piece));
      case "exposes":
        return words.why.exposes({
          theSubject: nouns(why.to.card).theSubject,
          from: why.to.square,
          theObject: nouns(why.piece.card).theObject,
          to: why.piece.square,
        });
      case "threatens":
        return words.why.threatens({
          threatenedPieces: list(why.pieces.map((piece) => words.why.threatenedPiece(named(piece)))),
        });
      default:
        return words.why[why.kind];
    }
  }
</script>

{#if choice}<p><b>{describeBetter(note)}</b>{GAP}{describeWhy(note)}</p>{/if}
