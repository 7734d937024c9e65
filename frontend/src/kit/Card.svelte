<!-- An ordinary playing card, or its back. `--w`, on it or any parent, is its width. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import Art from "./Art.svelte";
  import { cardName, isRed, rankLabel } from "./cards";
  import words from "messages:app/cards";

  let { card, class: extra, ...rest }: { card: string | null } & HTMLAttributes<HTMLSpanElement> = $props();
</script>

<span
  class={["card", extra, { red: card && isRed(card), back: !card }]}
  role="img"
  aria-label={card ? cardName(card) : words.faceDown}
  {...rest}
>
  {#if card}
    {rankLabel(card)}<Art name="pip-{card[1]}" />
  {:else}
    <Art name="card-back" />
  {/if}
</span>

<style>
  .card {
    --width: var(--w, 76px);
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: var(--width);
    height: calc(var(--width) * 1.4);
    border-radius: calc(var(--width) * 0.09);
    background: var(--ivory);
    color: var(--ink);
    box-shadow:
      inset 0 0 0 calc(var(--width) * 0.04) var(--ivory),
      inset 0 0 0 calc(var(--width) * 0.053) var(--ivory-shade),
      var(--shadow);
    font-size: calc(var(--width) * 0.46);
    font-weight: 600;
    line-height: 1;
    user-select: none;
  }
  .red {
    color: var(--pip-red);
  }
  .card > :global(svg) {
    width: calc(var(--width) * 0.32);
    height: calc(var(--width) * 0.32);
  }
  .back {
    background: var(--lapis-deep);
    box-shadow: var(--shadow);
  }
  .back > :global(svg) {
    width: var(--width);
    height: calc(var(--width) * 1.4);
  }
</style>
