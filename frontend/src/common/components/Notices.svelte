<script lang="ts">
  import { notices } from "../notices.svelte";
  import OutboxStatus from "../outbox/OutboxStatus.svelte";
</script>

<div class="notices" aria-live="polite">
  {#if notices.lasting}<p class="notice">{notices.lasting}</p>{/if}
  <OutboxStatus />
  {#each notices.shown as notice (notice)}
    <p class="notice typed">{notice.text}</p>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 30;
    top: var(--below-bar);
    right: var(--s2);
    display: grid;
    justify-items: end;
    gap: var(--s1);
    max-width: min(24rem, 100vw - var(--s4));
    pointer-events: none;
  }
  p.typed {
    max-height: 5.9em;
  }
  :where(.notices) > :global(.notice) {
    padding: var(--s2) var(--s3);
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
  }
</style>
