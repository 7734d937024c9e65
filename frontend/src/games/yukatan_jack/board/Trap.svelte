<!-- The card or the die that decides a spike trap. -->
<script lang="ts">
  import Card from "../../../kit/Card.svelte";
  import Die from "../art/Die.svelte";
  import Flip from "../art/Flip.svelte";
  import type { Drew, Rolled } from "../wire";

  let { event, shown }: { event: Drew | Rolled; shown: boolean } = $props();
</script>

<div class="trap" data-trap={shown ? "shown" : "hidden"} aria-hidden="true">
  {#if event.kind === "drew"}
    {const card = $derived(event.card)}
    <div class="drawn">
      <Flip up={shown}>
        {#snippet front()}<Card {card} />{/snippet}
        {#snippet back()}<Card card={null} />{/snippet}
      </Flip>
    </div>
  {:else}
    <div class="drawn die"><Die value={shown ? event.value : null} /></div>
  {/if}
</div>

<style>
  .trap {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: grid;
    place-items: center;
    container-type: size;
    background: radial-gradient(closest-side, #140a08d9 20%, transparent);
    pointer-events: none;
  }
  .drawn {
    --w: min(36cqw, 44cqh);
    filter: drop-shadow(0 0 24px #ff9d2e99);
    animation: arrive var(--t-slide) var(--ease-land);
  }
  .die {
    --w: min(50cqw, 60cqh);
  }
  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
</style>
