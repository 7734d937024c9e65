<!-- Text that seldom changes, for a browser's translator: each new text gets a new element. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#key text}<span translate="yes">{text}</span>{/key}
