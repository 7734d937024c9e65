<script lang="ts">
  import type { AnyShapes } from "../../games";
  import type { GameEntry } from "../../table/contract";
  import Dialog from "../../table/Dialog.svelte";
  import { words } from "../words";
  import Loading from "./Loading.svelte";
  import Problem from "./Problem.svelte";

  let { game, open = $bindable() }: { game: GameEntry<AnyShapes>; open: boolean } = $props();
</script>

<Dialog title={words.rulesOf(game.words.name)} wide bind:open>
  {#await game.load()}
    <Loading />
  {:then { Rules }}
    <Rules />
  {:catch}
    <div class="stack">
      <Problem text={words.notLoaded} />
      <button class="button" onclick={() => location.reload()}>{words.tryAgain}</button>
    </div>
  {/await}
</Dialog>
