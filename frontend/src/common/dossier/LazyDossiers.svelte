<script lang="ts">
  import type { ComponentProps } from "svelte";
  import ErrorText from "../components/ErrorText.svelte";
  import words from "messages:app/common";
  import type Dossiers from "./Dossiers.svelte";

  const props: ComponentProps<typeof Dossiers> = $props();
</script>

{#await import("./Dossiers.svelte") then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <ErrorText text={words.notLoaded} />
{/await}
