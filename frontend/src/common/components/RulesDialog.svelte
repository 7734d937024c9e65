<script lang="ts">
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Dialog from "../../kit/Dialog.svelte";
  import words from "messages:app/common";
  import Loading from "./Loading.svelte";
  import ErrorText from "./ErrorText.svelte";

  let { game, open = $bindable() }: { game: GameEntry<AnyGameTypes>; open: boolean } = $props();
</script>

<Dialog title={words.rulesOf({ game: game.words.name })} wide bind:open>
  {#await game.load()}
    <Loading />
  {:then { Rules }}
    <Rules />
  {:catch}
    <div class="stack">
      <ErrorText text={words.notLoaded} />
      <button class="button" onclick={() => location.reload()}>{words.tryAgain}</button>
    </div>
  {/await}
</Dialog>
