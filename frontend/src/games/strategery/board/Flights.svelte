<script lang="ts">
  import Card from "../../../table/Card.svelte";
  import type { Flight } from "./stage.svelte";

  let { flights }: { flights: Flight[] } = $props();

  const centre = (box: DOMRect) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
</script>

{#each flights as flight (flight)}
  <span
    aria-hidden="true"
    style:--from={centre(flight.from)}
    style:--to={centre(flight.to)}
    style:animation-delay="{flight.delay}ms"
  >
    <Card card={flight.card} />
  </span>
{/each}

<style>
  span {
    --w: 50px;
    position: fixed;
    z-index: 9;
    top: -35px;
    left: -25px;
    opacity: 0;
    pointer-events: none;
    animation: fly 380ms ease-in-out;
  }
  @keyframes fly {
    from {
      translate: var(--from);
      rotate: -14deg;
    }
    10%,
    90% {
      opacity: 1;
    }
    50% {
      scale: 1.25;
    }
    to {
      translate: var(--to);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    span {
      display: none;
    }
  }
</style>
