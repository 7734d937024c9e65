<!-- The stack of notices over every page. Its children are the notices of a feature, such as clubs. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { notices } from "../notices.svelte";
  import SignedOutNotice from "../identity/SignedOutNotice.svelte";
  import OutboxStatus from "../outbox/OutboxStatus.svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="notices" aria-live="polite">
  {#if notices.lasting}<p class="notice lasting">{notices.lasting}</p>{/if}
  <SignedOutNotice />
  <OutboxStatus />
  {@render children()}
  {#each notices.shown as notice (notice)}
    <p class="notice typed">{notice.text}</p>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 30;
    inset: 60px var(--s2) auto;
    display: grid;
    justify-items: end;
    gap: var(--s1);
    pointer-events: none;
  }
  @media (width < 560px) {
    :global(body:has([data-strip])) .notices {
      top: 114px;
    }
  }
  p.typed {
    max-height: 5.9em;
  }
  :where(.notices) > :global(.notice) {
    max-width: min(24rem, 100%);
    padding: var(--s2) var(--s3);
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
  }
  /* Lasting notices keep clear of the clocks. */
  .notices > :global(.lasting) {
    justify-self: center;
    padding-block: var(--s1);
    font-size: var(--size-s);
  }
  @media (width < 720px) {
    .notices > :global(.lasting) {
      justify-self: start;
      max-width: calc(100% - 6rem);
    }
  }
</style>
