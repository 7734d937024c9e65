<!-- Cancels a room that nobody has joined. -->
<script lang="ts">
  import { hasCode } from "../../api/http";
  import { requestAsPlayer } from "../player";
  import words from "messages:app/cancelTable";
  import ConfirmDialog from "./ConfirmDialog.svelte";

  let { code, open = $bindable(), cancelled }: { code: string; open: boolean; cancelled?(): void } = $props();

  async function cancel() {
    try {
      await requestAsPlayer("DELETE", `rooms/${code}`);
    } catch (error) {
      // An earlier try may have worked, and its answer been lost.
      if (!hasCode(error, "not_found")) throw error;
    }
    cancelled?.();
  }
</script>

<ConfirmDialog
  title={words.cancelTableTitle}
  text={words.cancelTableWarning}
  yes={words.cancelTable}
  no={words.keepTable}
  confirmed={cancel}
  bind:open
/>
