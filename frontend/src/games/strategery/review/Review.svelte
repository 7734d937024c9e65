<script lang="ts">
  import type { NoteProps } from "../../../kit/contract";
  import type { Strategery } from "../types";
  import type { Note } from "../wire";
  import { words } from "./words";

  let { note, choice }: NoteProps<Strategery> = $props();

  function describeBetter({ better, card }: Note): string {
    if (better.kind === "move") return words.move(card ?? "", better.from, better.to);
    return better.kind === "place" ? words.place(better.card, better.square) : words.pass;
  }

  function describeWhy({ why }: Note): string {
    switch (why.kind) {
      case "wins":
      case "captures":
      case "attack_fails":
        return words.why[why.kind](why.piece);
      case "exposes":
        return words.why.exposes(why.piece, why.to);
      case "threatens":
        return words.why.threatens(why.pieces);
      default:
        return words.why[why.kind];
    }
  }
</script>

{#if choice}<p><b>{describeBetter(note)}</b> {describeWhy(note)}</p>{/if}
