<script lang="ts">
  import words from "messages:strategery/entry";
  import type { Options } from "../wire";

  let { options = $bindable() }: { options: Options } = $props();
  const id = $props.id();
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
    max="26"
    aria-describedby="{id}-help"
    bind:value={() => options.hand_size, (size) => (options = { ...options, hand_size: size })}
  />
  <p class="soft help" id="{id}-help">{words.handSizeHelp}</p>
</div>

<style>
  input {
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
