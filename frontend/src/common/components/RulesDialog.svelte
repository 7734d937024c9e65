<script lang="ts">
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Dialog from "../../kit/Dialog.svelte";
  import words from "messages:app/common";
  import Lazy from "./Lazy.svelte";

  let { game, open = $bindable() }: { game: GameEntry<AnyGameTypes>; open: boolean } = $props();
</script>

<Dialog title={words.rulesOf({ game: game.words.name })} wide bind:open>
  <Lazy part={game.loadRules()}>{#snippet children(Rules)}<Rules />{/snippet}</Lazy>
</Dialog>
