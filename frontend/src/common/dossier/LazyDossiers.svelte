<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Lazy from "../components/Lazy.svelte";
  import type Dossiers from "./Dossiers.svelte";

  const props: ComponentProps<typeof Dossiers> = $props();
</script>

<Lazy part={import("./Dossiers.svelte")}>
  {#snippet children({ default: Loaded })}<Loaded {...props} />{/snippet}
</Lazy>
