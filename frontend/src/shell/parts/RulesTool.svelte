<script lang="ts">
  import type { AnyShapes } from "../../games";
  import type { GameEntry } from "../../table/contract";
  import { words } from "../words";
  import RulesDialog from "./RulesDialog.svelte";
  import Tool from "./Tool.svelte";

  let { game }: { game: GameEntry<AnyShapes> } = $props();

  let open = $state(false);
</script>

<Tool icon="book" label={words.rules} onclick={() => (open = true)} />
<RulesDialog {game} bind:open />
