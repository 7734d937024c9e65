<!-- The suits that Jack has not seen yet. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import CardFace from "../art/CardFace.svelte";
  import { SUITS } from "../types";
  import type { SuitCounts } from "../wire";

  let { unseen, compact }: { unseen: SuitCounts; compact: boolean } = $props();
</script>

<section class={["counts", { compact, panel: !compact }]}>
  <h3 class="caps">{words.unseen.title}</h3>
  <ul>
    {#each SUITS as suit (suit)}
      <li class={{ none: !unseen[suit] }}>
        <span class="sr-only">
          {words.unseen.spoken({ kind: words.unseen.kinds[suit], count: unseen[suit] })}
        </span>
        <span class="picture"><CardFace {suit} /></span>
        <b aria-hidden="true">{unseen[suit]}</b>
        {#if !compact}<span class="name soft" aria-hidden="true">{words.unseen.kinds[suit]}</span>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .counts {
    --w: min(2.6em, 3.3cqw);
  }
  .panel {
    display: grid;
    align-content: space-between;
    padding: 0.8em 1em;
  }
  h3 {
    font-size: 0.75em;
  }
  ul {
    display: flex;
    justify-content: space-between;
    gap: 0.3em;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.35em;
  }
  b {
    font-size: 1.25em;
  }
  .name {
    grid-column: span 2;
    font-size: min(0.875em, 1.25cqw);
  }
  .none .picture {
    opacity: 0.35;
  }
  .compact {
    --w: 1em;
  }
  .compact h3 {
    margin-bottom: 2px;
    color: var(--text-soft);
    font-size: 0.6875em;
    letter-spacing: 0.03em;
  }
  .compact ul {
    gap: 0.5em;
  }
  .compact li {
    gap: 3px;
  }
  .compact b {
    font-size: 1em;
  }
</style>
