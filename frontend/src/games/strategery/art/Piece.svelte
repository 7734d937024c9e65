<!-- A card standing on the board. `--u` is one unit of its 84 by 100. Its square speaks for it. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";
  import { isRed, rankLabel } from "../../../kit/cards";
  import type { Seat } from "../../../kit/contract";
  import type { ShownPiece } from "../wire";
  import { movement, power } from "./marks";
  import "./symbols";

  let { piece, near }: { piece: ShownPiece; near: Seat } = $props();
  const { card, threes, value, owner } = $derived(piece);
</script>

<span class={["piece", { far: owner !== near, carrying: threes.length }]} aria-hidden="true">
  {#each threes as three, index (three.card)}
    <span
      class={["three", { far: three.owner !== near }]}
      style:--index={index}
      style:--count={threes.length}
    >
      +3
    </span>
  {/each}
  <Art class="body" name={owner === near ? "side-you" : "side-other"} />
  {#if card}
    <span class={["rank", { red: isRed(card), wide: rankLabel(card).length > 1 }]}>
      {rankLabel(card)}<Art name="pip-{card.charAt(1)}" />
    </span>
    <span class="marks">
      <Art name="move-{movement(card)}" />
      {#if power(card)}<Art name="power-{power(card)}" />{/if}
    </span>
    {#if value !== null && String(value) !== rankLabel(card)}
      {#key value}<span class="value">{value}</span>{/key}
    {/if}
  {:else}
    <Art class="back" name="card-back" />
  {/if}
</span>

<style>
  .piece {
    --red: var(--pip-red);
    position: relative;
    display: block;
    flex: none;
    width: calc(var(--u) * 84);
    height: calc(var(--u) * 100);
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
    filter: drop-shadow(0 calc(var(--u) * 4) 3px rgb(0 0 0 / 0.5));
    forced-color-adjust: none;
  }
  .piece.far {
    --red: var(--pip-red-light);
    color: var(--ivory);
  }
  .carrying {
    translate: calc(var(--u) * 8) 0;
  }
  .piece > :global(svg),
  .piece > span {
    position: absolute;
  }
  .piece > :global(.body) {
    width: 100%;
    height: 100%;
  }
  .piece > :global(.back) {
    top: 20%;
    left: 26%;
    width: 48%;
    height: 62%;
  }
  .far > :global(.back) {
    top: 13%;
  }
  .rank,
  .marks {
    inset-inline: 0;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .rank {
    top: 19%;
    font-size: calc(var(--u) * 40);
  }
  .rank.wide {
    letter-spacing: -0.07em;
  }
  .red {
    color: var(--red);
  }
  .rank :global(svg) {
    width: calc(var(--u) * 19);
    height: calc(var(--u) * 19);
  }
  .marks {
    top: 63%;
  }
  .marks :global(svg) {
    width: calc(var(--u) * 22);
    height: calc(var(--u) * 22);
  }
  .far > .rank {
    top: 12%;
  }
  .far > .marks {
    top: 55%;
  }
  .value {
    bottom: calc(var(--u) * 78);
    left: calc(var(--u) * 64);
    display: grid;
    place-items: center;
    width: max(17px, calc(var(--u) * 27));
    aspect-ratio: 1;
    border: 1px solid var(--ivory-shade);
    border-radius: 50%;
    background: var(--night);
    color: var(--ivory);
    font-size: max(11px, calc(var(--u) * 15));
  }
  .carrying .value {
    left: calc(var(--u) * 58);
    border-color: var(--ink);
    background: var(--gold);
    color: var(--ink);
    scale: 1.1;
    animation: raise var(--t-flip) var(--ease-land);
  }
  .three {
    top: calc(26% + (var(--index) - (var(--count) - 1) / 2) * 20%);
    left: calc(var(--u) * -24);
    width: 60%;
    height: calc(64% - var(--count) * 8%);
    padding: calc(var(--u) * 4) calc(var(--u) * 2);
    border: 1px solid var(--gold-deep);
    border-radius: calc(var(--u) * 9);
    background: var(--ivory);
    color: var(--ink);
    font-size: max(10px, calc(var(--u) * 17));
    letter-spacing: -0.04em;
    text-align: left;
    rotate: -8deg;
    animation: tuck var(--t-flip) var(--ease);
  }
  .three.far {
    border-color: var(--gold);
    border-radius: 0;
    background: #1d1517;
    color: var(--ivory);
  }
  @keyframes raise {
    from {
      scale: 1.9;
    }
  }
  @keyframes tuck {
    from {
      translate: 50%;
    }
  }
</style>
