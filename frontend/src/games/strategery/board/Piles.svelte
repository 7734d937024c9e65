<!-- The pile and the fallen cards: in a panel, a narrow column or a row. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import Card from "../../../kit/Card.svelte";
  import Dialog from "../../../kit/Dialog.svelte";
  import type { View } from "../wire";
  import CardRow from "./CardRow.svelte";

  let { view, roomy, narrow }: { view: View; roomy: boolean; narrow: boolean } = $props();

  let open = $state(false);
  const latestFirst = $derived([...view.fallen].reverse());
  const count = $derived(view.fallen.length);
</script>

<div class={["piles", { panel: roomy, narrow }]}>
  <h2 class={["caps", { "sr-only": narrow }]}>{words.pile.title}</h2>
  <div class="row pile">
    <span class={["deck", { empty: !view.pile }]} data-id="pile">
      <Card card={null} aria-hidden="true" />
    </span>
    <p>
      <b>{view.pile}</b>
      {#if roomy}<br /><small class="soft">{view.pile ? words.pile.help : words.pile.empty}</small>{/if}
    </p>
  </div>
  <h2 class={["caps second", { "sr-only": narrow }]}>{words.fallen.title}{count ? ` · ${count}` : ""}</h2>
  <div class="fallen">
    <span class="landing" data-id="fallen"></span>
    <span class="cards" aria-hidden="true">
      {#each latestFirst as card (card)}<Card {card} />{:else}<span class="gap"></span>{/each}
    </span>
    <button aria-label={words.fallen.showAll({ count })} onclick={() => (open = true)}></button>
  </div>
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

  .narrow {
    grid-template: auto minmax(0, 1fr) / 100%;
    align-items: stretch;
    height: 100%;
    padding: var(--s2) 0;
  }
  .narrow .pile {
    flex-direction: column;
    gap: 0;
  }
  .narrow .fallen {
    height: auto;
  }
  .narrow .cards {
    justify-content: center;
  }
</style>
