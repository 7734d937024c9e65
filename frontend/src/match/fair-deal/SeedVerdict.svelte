<script lang="ts">
  import words from "messages:match/seed";
  import type { SeedCheck } from "./check-seed";

  let { fits, since }: SeedCheck = $props();
</script>

{#if fits}
  <p>{since === null ? words.unseen : since ? words.fromStep({ step: since }) : words.fromStart}</p>
{:else}
  <p class="differs" role="alert">{words.differs}</p>
{/if}

<style>
  .differs {
    padding: var(--s2);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--danger);
    color: var(--ink);
    font-size: var(--size-s);
    font-weight: 600;
  }
</style>
