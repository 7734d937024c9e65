<script lang="ts">
  import { go } from "../../common/router.svelte";
  import { words } from "./words";

  let { room, mine }: { room: string; mine: boolean } = $props();
</script>

{#if mine}
  <a class="button primary" href="r/{room}">{words.toTable}</a>
{:else}
  <button class="text-button" onclick={() => go(`r/${room}`, { state: { watching: true } })}>
    {words.watch}
  </button>
{/if}
