<script lang="ts">
  import type { Perspective } from "../../kit/contract";
  import type { Note } from "./wire";
  import { words } from "./words";

  let { note }: { note: Note; perspective: Perspective } = $props();
  const { better } = $derived(note);
</script>

<p>
  {#if better.kind === "move"}
    {words.better.move(better.from, better.to)}
  {:else if better.kind === "place"}
    {words.better.place(better.card, better.square)}
  {:else}
    {words.better.pass}
  {/if}
</p>
