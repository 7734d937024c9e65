<script lang="ts">
  import type { Cast } from "../../table/contract";
  import type { Note } from "./wire";
  import { words } from "./words";

  let { note }: { note: Note; cast: Cast } = $props();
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
