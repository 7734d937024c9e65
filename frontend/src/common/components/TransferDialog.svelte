<script lang="ts">
  import words from "messages:app/common";
  import Dialog from "../../kit/Dialog.svelte";
  import Lazy from "./Lazy.svelte";

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<Dialog title={words.otherDevice} bind:open>
  <Lazy part={import("./TransferLink.svelte")}>
    {#snippet children({ default: TransferLink })}<TransferLink />{/snippet}
  </Lazy>
</Dialog>
