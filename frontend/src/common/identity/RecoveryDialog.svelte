<script lang="ts">
  import words from "messages:app/recovery";
  import Dialog from "../../kit/Dialog.svelte";
  import Lazy from "../components/Lazy.svelte";
  import { identity } from "./identity.svelte";

  let { open = $bindable() }: { open: boolean } = $props();

  // The link on show was the last player's.
  $effect(() => {
    if (identity.changes) open = false;
  });
</script>

<Dialog title={words.recovery} bind:open>
  <Lazy part={import("./RecoveryLink.svelte")}>
    {#snippet children({ default: RecoveryLink })}<RecoveryLink close={() => (open = false)} />{/snippet}
  </Lazy>
</Dialog>
