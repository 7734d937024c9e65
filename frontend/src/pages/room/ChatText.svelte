<!-- A line of chat. A web address in it can be pressed, and opens beside the table. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  // An address has only ASCII here, so it can't hide where it leads. Punctuation after it is the sentence's.
  const parts = $derived(text.split(/(\bhttps?:\/\/[!#-;=?-~]*[\w/=#])/i));
</script>

<span dir="auto">
  {#each parts as part, index (index)}{#if index % 2}<a href={part} target="_blank" rel="noopener noreferrer">
        {part}
      </a>{:else}{part}{/if}{/each}
</span>
