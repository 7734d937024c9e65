<script lang="ts">
  import words from "messages:replay/viewer";
  import { SEATS } from "../../kit/seats";
  import type { Cursor } from "./cursor.svelte";

  let { cursor, names }: { cursor: Cursor; names: string[] } = $props();

  const id = $props.id();
  const { seat, open } = $derived(cursor.target);
</script>

<section>
  <h2 {id} class="caps gold">{words.viewpoint}</h2>
  <div role="group" aria-labelledby={id}>
    {#each SEATS as each (each)}
      <button aria-pressed={!open && seat === each} onclick={() => cursor.jump({ seat: each, open: false })}>
        {names[each]}
      </button>
    {/each}
    <button aria-pressed={open} onclick={() => cursor.jump({ open: true })}>{words.everyCard}</button>
  </div>
</section>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: var(--s1);
  }
  button {
    height: var(--tap);
    padding: 0 10px;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-pressed="true"] {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--ink);
    font-weight: 600;
  }
  @media (forced-colors: active) {
    [aria-pressed="true"] {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
</style>
