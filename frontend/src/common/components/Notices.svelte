<script lang="ts">
  import { identity } from "../identity/identity.svelte";
  import { notices } from "../notices.svelte";
  import SignedOutNotice from "../identity/SignedOutNotice.svelte";
  import OutboxStatus from "../outbox/OutboxStatus.svelte";
</script>

<div class="notices" aria-live="polite">
  {#if notices.lasting}<p class="notice lasting">{notices.lasting}</p>{/if}
  <SignedOutNotice />
  <OutboxStatus />
  {#if identity.session?.has_clubs}
    {#await import("../clubs/ClubNotices.svelte") then { default: ClubNotices }}<ClubNotices />{/await}
  {/if}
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
  /* These stay for a while, so they keep clear of the clocks. */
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
