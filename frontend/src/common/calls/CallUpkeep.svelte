<!-- On every page: follows my calls. Their notice is fetched when the first for another table comes. -->
<script lang="ts">
  import { identity } from "../identity/identity.svelte";
  import { route } from "../router.svelte";
  import { calls } from "./calls.svelte";

  const playerId = $derived(identity.player?.id);
  let wanted = $state(false);

  $effect(() => {
    if (playerId) return calls.connect(identity.token);
    calls.take([]);
  });

  $effect(() => {
    if (calls.list.some(({ code }) => route.path !== `r/${code}`)) wanted = true;
  });
</script>

{#if wanted}
  {#await import("./CallNotice.svelte").catch(() => null) then part}
    {#if part}<part.default />{/if}
  {/await}
{/if}
