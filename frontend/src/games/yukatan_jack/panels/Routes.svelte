<!-- The cards that Jack landed on in a finished run, and those of the review's best route. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import CardFace from "../art/CardFace.svelte";
  import { listSpaces } from "../path/list-spaces";
  import Pin from "../path/Pin.svelte";
  import type { Suit } from "../types";
  import type { Run } from "../wire";

  let { run, best }: { run: Run; best: number[] } = $props();
</script>

{#snippet route(icon: "hat" | "star", name: string, spaces: number[])}
  <Pin {icon} lit={icon === "hat"} />
  <span class="soft">{name}</span>
  <span class="cards">
    {#each spaces as space (space)}<CardFace suit={run.path[space - 1] as Suit} />{/each}
  </span>
{/snippet}

<p class="sr-only">{words.routes.spoken(listSpaces(run.landed))}</p>
<div class="routes" aria-hidden="true">
  {@render route("hat", words.routes.taken, run.landed)}
  {#if best.length}{@render route("star", words.routes.best, best)}{/if}
</div>

<style>
  .routes {
    --w: clamp(20px, 24cqh, 44px);
    display: grid;
    grid-template-columns: auto auto auto;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
  }
  .cards {
    display: flex;
    gap: 5px;
  }
</style>
