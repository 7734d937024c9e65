<script lang="ts">
  import Card from "../../../kit/Card.svelte";
  import type { FlyingCard } from "./animator.svelte";

  let { flyingCards }: { flyingCards: FlyingCard[] } = $props();

  const centre = (box: DOMRect) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
</script>

{#each flyingCards as flyingCard (flyingCard)}
  <span
    aria-hidden="true"
    style:--from={centre(flyingCard.from)}
    style:--to={centre(flyingCard.to)}
    style:animation-delay="{flyingCard.delay}ms"
  >
    <Card card={flyingCard.card} />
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
