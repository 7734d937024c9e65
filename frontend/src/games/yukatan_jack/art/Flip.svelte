<script lang="ts">
  import type { Snippet } from "svelte";

  let { up, front, back }: { up: boolean; front: Snippet; back: Snippet } = $props();

  // A side is built only once it has shown, since most never do.
  const seen = { front: false, back: false };
  const hasFront = $derived((seen.front ||= up));
  const hasBack = $derived((seen.back ||= !up));
</script>

<span class={["flip", { up }]} aria-hidden="true">
  <span class="side under">
    {#if hasBack}{@render back()}{/if}
  </span>
  <span class="side over">
    {#if hasFront}{@render front()}{/if}
  </span>
</span>

<style>
  .flip {
    display: grid;
    perspective: calc(var(--w) * 7);
  }
  /* Each side hides half-way through the turn, when it is edge on. */
  .side {
    display: block;
    grid-area: 1 / 1;
    transition:
      transform var(--t-flip) ease-in-out,
      visibility 0s calc(var(--t-flip) / 2);
  }
  .flip:not(.up) > .over {
    visibility: hidden;
    transform: rotateY(-180deg);
  }
  .up > .under {
    visibility: hidden;
    transform: rotateY(180deg);
  }
</style>
