<!-- Tells a browser that it has lost its player, and clears away what the next one must not find. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { dropDrafts } from "../../kit/drafts";
  import { countOnIcon } from "../my-rooms";
  import { outbox } from "../outbox/outbox.svelte";
  import { identity } from "./identity.svelte";
  import words from "messages:app/identity";

  let shown = $state(false);
  let discarded = $state(false);

  onMount(() =>
    identity.subscribe(({ player }, signedOut) => {
      if (player) shown = false;
      if (!signedOut) return;
      shown = !player;
      discarded = outbox.items.some((item) => item.room);
      for (const { id } of outbox.items) outbox.dismiss(id);
      dropDrafts(() => true);
      countOnIcon([]);
    }),
  );
</script>

{#if shown}
  <div data-strip role="alert">
    <p>{words.signedOut} {discarded ? words.discarded : ""}</p>
    <button class="text-button" onclick={() => (shown = false)}>{words.ok}</button>
  </div>
{/if}

<style>
  button {
    justify-content: center;
    min-width: var(--tap);
  }
</style>
