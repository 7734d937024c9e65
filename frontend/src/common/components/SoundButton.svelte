<script lang="ts">
  import { muted } from "../../kit/sound";
  import words from "messages:app/common";
  import ToolButton from "./ToolButton.svelte";
</script>

<ToolButton
  bare
  icon={muted.current ? "muted" : "sound"}
  label={words.sound}
  aria-pressed={!muted.current}
  onclick={() => (muted.current = !muted.current)}
/>
