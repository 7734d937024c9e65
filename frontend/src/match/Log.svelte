<!-- The match in words. It fills its parent, and scrolls. -->
<script lang="ts">
  import words from "messages:match/log";
  import { followEnd } from "./scroll";

  /** `steps` holds the sentences of each version that has been shown. */
  let { steps }: { steps: string[][] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="log" role="group" aria-label={words.label} tabindex="0" {@attach followEnd}>
  <ol>
    {#each steps as lines, version (version)}
      {#if lines.length}
        <li class="typed">
          {#each lines as line, index (index)}<p>{line}</p>{/each}
        </li>
      {/if}
    {/each}
  </ol>
</div>

<style>
  .log {
    height: 100%;
    overflow-y: auto;
    outline-offset: -3px;
    color: var(--text-soft);
    font-size: var(--size-s);
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
  }
  li {
    padding: 5px 0;
  }
  li + li {
    border-top: 1px solid color-mix(in srgb, var(--line), transparent 50%);
  }
  li:last-child {
    color: var(--text);
  }
</style>
