<!-- A path card that flips. Face down, it shows a small emblem to one who knows its suit. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";
  import { EMBLEMS, type Suit } from "../types";
  import CardFace from "./CardFace.svelte";
  import Flip from "./Flip.svelte";

  let { suit, up, named = false }: { suit: Suit | null; up: boolean; named?: boolean } = $props();

  // A card that arrives unknown and turns up at once must not flash its emblem on the way.
  let secret = $state<Suit | null>(null);
  $effect.pre(() => {
    if (!up) secret = suit;
  });
</script>

<Flip {up}>
  {#snippet front()}
    {#if suit}<CardFace {suit} {named} />{/if}
  {/snippet}
  {#snippet back()}
    <span class="reverse">
      <Art name="card-back" width="100%" height="100%" />
      {#if secret}
        <span class="peek" style:background="var(--{EMBLEMS[secret]})">
          <Art name={EMBLEMS[secret]} width="100%" height="100%" />
        </span>
      {/if}
    </span>
  {/snippet}
</Flip>

<style>
  .reverse {
    position: relative;
    display: block;
    width: var(--w);
    height: calc(var(--w) * 1.511);
    border-radius: calc(var(--w) * 0.09);
    box-shadow: var(--shadow);
    forced-color-adjust: none;
  }
  .peek {
    position: absolute;
    inset: 0;
    width: calc(var(--w) * 0.6);
    height: calc(var(--w) * 0.6);
    margin: auto;
    padding: calc(var(--w) * 0.08);
    border: 1px solid var(--gold);
    border-radius: 50%;
  }
</style>
