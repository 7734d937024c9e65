<script lang="ts">
  import { muted } from "../../table/sound";
  import { words } from "../words";
  import Tool from "./Tool.svelte";
</script>

<Tool
  bare
  icon={muted.current ? "muted" : "sound"}
  label={words.sound}
  aria-pressed={!muted.current}
  onclick={() => (muted.current = !muted.current)}
/>
