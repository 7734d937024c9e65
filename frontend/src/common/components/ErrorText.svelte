<!-- Why the last press failed, if it did. -->
<script lang="ts">
  import Translatable from "../../kit/Translatable.svelte";

  let { text }: { text: string } = $props();
</script>

{#if text}
  <p class="problem" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>
    <Translatable {text} />
  </p>
{/if}
