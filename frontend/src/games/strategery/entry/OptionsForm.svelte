<script lang="ts">
  import words from "messages:strategery/entry";
  import type { Options } from "../wire";

  let { options = $bindable(), houseRules }: { options: Options; houseRules?: boolean } = $props();
  const id = $props.id();
  const LARGEST_EVEN_HAND = 20;

  function setEven(even_hands: boolean) {
    options = {
      ...options,
      even_hands,
      hand_size: Math.min(options.hand_size, even_hands ? LARGEST_EVEN_HAND : 26),
    };
  }
</script>

<div>
  <p class="spread">
    <label class="caps gold" for={id}>{words.handSize}</label>
    <b aria-hidden="true">{options.hand_size}</b>
  </p>
  <input
    {id}
    type="range"
    min="5"
    max={houseRules && options.even_hands ? LARGEST_EVEN_HAND : 26}
    aria-describedby="{id}-help"
    bind:value={() => options.hand_size, (size) => (options = { ...options, hand_size: size })}
  />
  <p class="soft help" id="{id}-help">{words.handSizeHelp}</p>
</div>
{#if houseRules}
  <label class="even">
    <input type="checkbox" bind:checked={() => options.even_hands, setEven} />
    <span><b>{words.evenHands}</b><small class="soft">{words.evenHandsHelp}</small></span>
  </label>
{/if}

<style>
  .even {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-height: var(--tap);
    cursor: pointer;
  }
  small {
    display: block;
    font-size: var(--size-s);
  }
  input[type="range"] {
    width: 100%;
    height: var(--tap);
    accent-color: var(--gold);
  }
  b {
    font-size: var(--size-l);
  }
  .help {
    font-size: var(--size-s);
  }
</style>
