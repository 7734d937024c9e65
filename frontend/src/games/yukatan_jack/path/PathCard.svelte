<script lang="ts">
  import FlipCard from "../art/FlipCard.svelte";
  import type { Layout } from "./layout";
  import type { Spot } from "./spots";

  interface Props {
    spot: Spot;
    layout: Layout;
    picked: boolean;
    lit: boolean;
    /** How far it has been dragged. */
    offset: { dx: number; dy: number } | null;
  }
  let { spot, layout, picked, lit, offset }: Props = $props();

  const { x, y } = $derived(layout.centres[spot.space]);
</script>

<div
  class={["place", { dragged: offset, raised: picked }]}
  data-card={spot.space}
  style:translate="{x + (offset?.dx ?? 0)}px {y + (offset?.dy ?? 0)}px"
>
  {#if spot.empty}
    <div class="slot"></div>
  {:else}
    <div
      class={[
        "card",
        { faded: spot.faded && !picked, lit: lit || picked || offset, suggested: spot.suggested },
        { outlined: spot.outlined },
      ]}
      style:--from="{layout.width / 2 - x}px {-y}px"
      style:--delay="{(spot.id % 12) * 35}ms"
    >
      <FlipCard
        suit={spot.suit}
        up={spot.up}
        named={layout.card.width > 46 && (layout.snake || layout.roomy)}
      />
    </div>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    top: calc(var(--w) * -0.7555);
    left: calc(var(--w) * -0.5);
    transition: translate var(--t-slide) var(--ease);
  }
  .raised {
    z-index: 1;
  }
  .dragged {
    z-index: 6;
    pointer-events: none;
    transition: none;
  }
  .slot,
  .card {
    width: var(--w);
    height: calc(var(--w) * 1.511);
    border-radius: calc(var(--w) * 0.09);
  }
  .slot {
    border: 1px dashed var(--sand);
    background: var(--umber);
    box-shadow: inset 0 4px 12px #000;
  }
  .card {
    transition:
      scale var(--t-slide) var(--ease),
      filter var(--t-slide),
      box-shadow var(--t-tap);
    animation: deal var(--t-slide) var(--ease) backwards;
  }
  @media (prefers-reduced-motion: no-preference) {
    .card {
      animation-delay: var(--delay);
    }
  }
  .faded {
    scale: 0.9;
    filter: brightness(var(--faded)) saturate(0.75);
  }
  .lit {
    box-shadow: var(--glow);
  }
  .suggested {
    outline: 4px solid var(--suggested);
  }
  .outlined {
    outline: 3px dashed var(--ivory);
    outline-offset: 2px;
  }
  .raised .card,
  .dragged .card {
    scale: 1.06;
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: var(--from);
      rotate: -25deg;
    }
  }
</style>
