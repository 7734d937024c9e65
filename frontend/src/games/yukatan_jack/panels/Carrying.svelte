<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import Art from "../../../kit/Art.svelte";

  let { count, compact }: { count: number; compact: boolean } = $props();
</script>

<p class={["carrying", { compact }]} role="img" aria-label={words.carrying.spoken({ diamonds: count })}>
  <span class="caps soft">{words.carrying.title}</span>
  <span class={["bag", { empty: !count }]} data-carrying={count}>
    {#each { length: Math.max(count, 1) }, index (index)}
      <Art name="gem" width="1.4em" height="1.4em" />
    {/each}
    <b>{count}</b>
  </span>
</p>

<style>
  .carrying,
  .bag {
    display: flex;
    align-items: center;
  }
  .carrying {
    gap: var(--s2);
  }
  .bag > :global(svg + svg) {
    margin-left: -0.75em;
  }
  .empty > :global(svg) {
    opacity: 0.35;
  }
  b {
    margin-left: 0.3em;
  }
  .compact {
    display: grid;
    gap: 2px;
  }
  .compact .caps {
    font-size: 0.6875em;
    letter-spacing: 0.03em;
  }
</style>
