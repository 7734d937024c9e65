<script lang="ts">
  import words from "messages:yukatan_jack/entry";
  import type { Options } from "../wire";

  let { options = $bindable() }: { options: Options } = $props();

  const set = (change: Partial<Options>) => (options = { ...options, ...change });
</script>

{#snippet choice(name: string, about: string, checked: boolean, change: (checked: boolean) => void)}
  <label>
    <input type="checkbox" {checked} onchange={(event) => change(event.currentTarget.checked)} />
    <span><b>{name}</b><small class="soft">{about}</small></span>
  </label>
{/snippet}

<div class="input">
  {@render choice(words.options.boulder, words.options.boulderAbout, !!options.boulder, (boulder) =>
    set({ boulder }),
  )}
  {@render choice(words.options.once, words.options.onceAbout, options.reveals === "once", (once) =>
    set({ reveals: once ? "once" : "each_move" }),
  )}
  {@render choice(words.options.tiebreak, words.options.tiebreakAbout, !!options.tiebreak, (tiebreak) =>
    set({ tiebreak }),
  )}
</div>

<style>
  .input {
    display: grid;
    gap: var(--s2);
  }
  label {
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
</style>
