<!--
  The notices of every page. Lasting ones are strips above the page, and so cover nothing. Its children say
  where I am wanted; the others move into a table's bar. Brief ones float, and at a table they lie over the bar's buttons.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { notices } from "../notices.svelte";
  import SignedOutNotice from "../identity/SignedOutNotice.svelte";
  import OutboxStatus from "../outbox/OutboxStatus.svelte";
  import { tableOnShow } from "../table-on-show.svelte";

  let { children }: { children: Snippet } = $props();

  let banner = $state<HTMLElement>();
  let height = $state(0);

  $effect(() => document.body.style.setProperty("--banner", `${height}px`));
</script>

<div class="banner" bind:this={banner} bind:clientHeight={height}>
  <section aria-live="polite">{@render children()}</section>
  <section aria-live="polite" {@attach (strips) => (tableOnShow.strips ?? banner)?.append(strips)}>
    <SignedOutNotice />
    <OutboxStatus outage={notices.lasting} />
  </section>
</div>
<div class={["notices", { atTable: tableOnShow.strips }]} aria-live="polite">
  {#each notices.shown as notice (notice)}
    <p class="typed">{notice.text}</p>
  {/each}
</div>

<style>
  .banner {
    position: sticky;
    z-index: 25;
    top: 0;
    font-size: var(--size-s);
  }
  .notices {
    position: fixed;
    z-index: 30;
    inset: calc(var(--banner) + 60px) var(--s2) auto;
    display: grid;
    justify-items: end;
    gap: var(--s1);
    pointer-events: none;
  }
  p {
    max-width: min(24rem, 100%);
    max-height: 5.9em;
    padding: var(--s2) var(--s3);
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
  }
  .atTable {
    inset: calc(var(--banner) + 1px) 44px auto 2px;
  }
  /* The latest lies over the others. */
  .atTable p {
    display: grid;
    grid-area: 1 / 1;
    align-items: center;
    width: min(22rem, 100%);
    height: 43px;
    padding: 0 var(--s2);
    font-size: var(--size-xs);
    line-height: 1.1;
  }
  /* Strips lie in the bar too. */
  @media (560px <= width < 1200px) {
    :global(body:has(.strips [data-strip])) .atTable p {
      width: 11rem;
    }
  }
</style>
