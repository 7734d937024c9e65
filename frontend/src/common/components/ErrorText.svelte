<!-- Why the last press failed, if it did. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#if text}<p class="problem" role="alert">{text}</p>{/if}
