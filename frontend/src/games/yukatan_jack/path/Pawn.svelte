<script lang="ts">
  import Art from "../../../kit/Art.svelte";
  import type { Layout } from "./layout";

  let { layout, position, fallen }: { layout: Layout; position: number; fallen: boolean } = $props();

  const { x, y } = $derived(layout.feet[position]);

  // In the snake he falls across his own card, and in a row to where there is room. His whip ends up on top.
  const fall = $derived(layout.snake || x < layout.width / 2 ? 86 : -86);
  const leftward = $derived(fallen ? fall > 0 : layout.snake && position >= 5 && position <= 8);
</script>

<div class="pawn" data-pawn={position} style:translate="{x}px {y}px" style:--h="{layout.pawnHeight}px">
  {#key position}
    <div class={["hop", { still: position === 0 }]}>
      <div class={["figure", { fallen, leftward, outlined: layout.snake }]} style:--fall="{fall}deg">
        <Art name="jack" width="100%" height="100%" />
      </div>
    </div>
  {/key}
</div>

<style>
  .pawn {
    position: absolute;
    z-index: 3;
    top: calc(var(--h) * -0.99);
    left: calc(var(--h) * -0.318);
    pointer-events: none;
    transition: translate var(--t-hop) linear;
  }
  .hop:not(.still) {
    animation: hop var(--t-hop) ease-out;
  }
  /* The snake's entrance is narrow, and he must not hide the first card. */
  .still:has(.outlined) {
    scale: 0.74;
    transform-origin: 26% 100%;
  }
  .figure {
    width: calc(var(--h) * 0.727);
    height: var(--h);
    filter: drop-shadow(0 0 1px #ffe39a) drop-shadow(0 3px 5px #000a);
    transform-origin: 44% 96%;
    transition:
      rotate var(--t-flip) cubic-bezier(0.6, 0, 0.9, 0.6),
      translate var(--t-flip);
  }
  /* In the snake he stands in front of the cards, and must not melt into them. */
  .outlined {
    filter: drop-shadow(1px 1px 0 #fff6cf) drop-shadow(-1px -1px 0 #fff6cf) drop-shadow(0 0 4px #000);
  }
  .leftward {
    scale: -1 1;
  }
  .fallen {
    rotate: var(--fall);
    translate: 0 -14%;
  }
  @keyframes hop {
    45% {
      translate: 0 -18%;
      animation-timing-function: ease-in;
    }
  }
</style>
