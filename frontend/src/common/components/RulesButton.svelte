<script lang="ts">
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import words from "messages:app/common";
  import RulesDialog from "./RulesDialog.svelte";
  import ToolButton from "./ToolButton.svelte";

  let { game }: { game: GameEntry<AnyGameTypes> } = $props();

  let open = $state(false);
</script>

<ToolButton icon="book" label={words.rules} onclick={() => (open = true)} />
<RulesDialog {game} bind:open />
