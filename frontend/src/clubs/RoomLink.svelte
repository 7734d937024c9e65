<script lang="ts">
  import words from "messages:clubs/page";
  import { go } from "../common/router.svelte";

  let { room, mine }: { room: string; mine: boolean } = $props();
</script>

{#if mine}
  <a class="button primary" href="r/{room}">{words.matches.toTable}</a>
{:else}
  <button class="text-button" onclick={() => go(`r/${room}`, { state: { watching: true } })}>
    {words.matches.watch}
  </button>
{/if}
