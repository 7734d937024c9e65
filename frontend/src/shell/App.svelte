<script lang="ts">
  import Home from "./home/Home.svelte";
  import Notices from "./parts/Notices.svelte";
  import Trouble from "./parts/Trouble.svelte";
  import Room from "./room/Room.svelte";
  import { route } from "./route.svelte";
  import { words } from "./words";

  const [page, id] = $derived(route.path.split("/"));
</script>

{#key route.path}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if !page}
      <Home />
    {:else if page === "r" && id}
      <Room code={id} />
    {:else if page === "m" && id}
      {#await import("../replay/Replay.svelte") then { default: Replay }}<Replay {id} />{:catch}<Trouble
          title={words.failed}
          advice={words.notLoaded}
          retry
        />{/await}
    {:else}
      <Trouble title={words.noPage} advice={words.noPageAdvice} />
    {/if}

    {#snippet failed()}
      <Trouble title={words.failed} advice={words.unexpected} retry />
    {/snippet}
  </svelte:boundary>
{/key}
<Notices />
