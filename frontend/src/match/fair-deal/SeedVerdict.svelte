<script lang="ts">
  import type { SeedCheck } from "./check-seed";
  import { words } from "./words";

  let { fits, since }: SeedCheck = $props();
</script>

{#if fits}
  <p>{since === null ? words.unseen : since ? words.fromStep(since) : words.fromStart}</p>
{:else}
  <p class="differs" role="alert">{words.differs}</p>
{/if}

<style>
  .differs {
    padding: var(--s2);
    border-radius: var(--radius);
    background: var(--danger);
    color: var(--ink);
    font-size: var(--size-s);
    font-weight: 600;
  }
</style>
