<!-- The path in small, shown during the throw. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import FlipCard from "../art/FlipCard.svelte";
  import type { Spot } from "./spots";

  let { spots, position }: { spots: Spot[]; position: number } = $props();
</script>

<ol aria-label={words.path.name}>
  {#each spots as { space, suit, up, label } (space)}
    <li class={{ here: space === position }}><FlipCard {suit} {up} /><span class="sr-only">{label}</span></li>
  {/each}
</ol>

<style>
  ol {
    --w: min(1.8em, 6.3cqw, 5cqh);
    display: flex;
    justify-content: center;
    gap: calc(var(--w) * 0.24);
    padding: 6px 0;
    background: var(--umber);
  }
  li {
    position: relative;
    border-radius: 3px;
  }
  .here {
    box-shadow: var(--glow);
  }
</style>
