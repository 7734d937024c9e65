<!-- The pile, the fallen cards and, once a draw is near, the count of quiet turns. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import Card from "../../../kit/Card.svelte";
  import Dialog from "../../../kit/Dialog.svelte";
  import type { View } from "../wire";
  import CardRow from "./CardRow.svelte";

  let { view, roomy }: { view: View; roomy: boolean } = $props();

  const QUIET_WARNING = 20;

  let open = $state(false);
  const latestFirst = $derived([...view.fallen].reverse());
  const count = $derived(view.fallen.length);
  const drawNear = $derived(view.quiet_limit - view.quiet <= QUIET_WARNING);
</script>

<div class={["piles", { panel: roomy }]}>
  <h2 class="caps">{words.pile.title}</h2>
  <div class="row pile">
    <span class={["deck", { empty: !view.pile }]} data-id="pile">
      <Card card={null} aria-hidden="true" />
    </span>
    <p>
      <b>{view.pile}</b>
      {#if roomy}<br /><small class="soft">{view.pile ? words.pile.help : words.pile.empty}</small>{/if}
    </p>
  </div>
  <h2 class="caps second">{words.fallen.title}{count ? ` · ${count}` : ""}</h2>
  <div class="fallen">
    <span class="landing" data-id="fallen"></span>
    <span class="cards" aria-hidden="true">
      {#each latestFirst as card (card)}<Card {card} />{:else}<span class="gap"></span>{/each}
    </span>
    <button aria-label={words.fallen.showAll({ count })} onclick={() => (open = true)}></button>
  </div>
  {#if drawNear}
    <p class="quiet" role="status">{words.quietWarning({ count: view.quiet, limit: view.quiet_limit })}</p>
  {/if}
</div>

<Dialog title={words.fallen.title} bind:open>
  <div class="all">
    {#if count}<CardRow cards={latestFirst} />{:else}<p>{words.fallen.none}</p>{/if}
  </div>
</Dialog>

<style>
  .piles {
    --w: 26px;
    display: grid;
    grid-template-columns: auto auto auto minmax(0, 1fr);
    align-items: center;
    gap: 0 var(--s2);
  }
  .piles:not(.panel) h2 {
    color: var(--text-soft);
  }
  .piles:not(.panel) .second {
    margin-left: var(--s3);
  }
  .pile {
    gap: 6px;
  }
  .empty {
    opacity: 0.2;
  }
  .landing {
    position: absolute;
    top: calc(var(--w) * 0.7);
    left: calc(var(--w) / 2);
  }
  .fallen {
    position: relative;
    height: var(--tap);
    padding: 4px 0;
  }
  button {
    position: absolute;
    inset: 0;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--s1);
    height: 100%;
    overflow: hidden;
  }
  .cards :global(.card) {
    box-shadow: none;
  }
  .gap {
    width: var(--w);
    height: calc(var(--w) * 1.38);
    border: 1px dashed var(--edge);
    border-radius: 3px;
  }
  .quiet {
    grid-column: 1 / -1;
    padding: 2px var(--s2);
    background: var(--gold);
    color: var(--ink);
    font-size: var(--size-xs);
    font-weight: 600;
    text-align: center;
  }
  .all {
    --w: 44px;
  }

  .panel {
    --w: 41px;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    height: 100%;
  }
  .panel .pile {
    --w: clamp(36px, 8cqh, 74px);
    gap: var(--s4);
    margin-bottom: var(--s4);
  }
  .panel .deck:not(.empty) :global(.card) {
    box-shadow:
      2px 2px 0 var(--ivory-shade),
      4px 4px 0 var(--lapis-deep),
      6px 6px 0 var(--ivory-shade);
  }
  .panel b {
    font-size: var(--size-xl);
    line-height: 1;
  }
  .panel .fallen {
    flex: 1;
    min-height: var(--tap);
  }
  .panel .cards {
    position: absolute;
    inset: 0;
    gap: 3px;
  }
  .panel .quiet {
    margin-top: var(--s2);
    font-size: var(--size-s);
  }
</style>
