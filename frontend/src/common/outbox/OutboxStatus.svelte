<!-- An outage, what is slow to be sent, and what was not sent. While all is quick, it shows nothing. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { allStored } from "../../kit/storage";
  import { notices } from "../notices.svelte";
  import NotSent from "./NotSent.svelte";
  import { outbox } from "./outbox.svelte";
  import words from "messages:app/outbox";

  let { outage }: { outage: string } = $props();

  const sending = $derived(
    new Set(outbox.waiting.filter((item) => outbox.isSlow(item)).map((item) => item.kind)),
  );

  onMount(() => outbox.followOtherTabs());
  onMount(() =>
    outbox.subscribe((item) => {
      if (item && !item.failure && outbox.isSlow(item)) notices.add(words.sent[item.kind]);
    }),
  );

  /** Where storage is blocked, leaving would lose what waits, so the browser asks first. */
  function warn(event: BeforeUnloadEvent) {
    if (outbox.waiting.length && !allStored()) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={warn} />

{#if outage || sending.size}
  <div data-strip>
    <p>
      {#if outage}<span>{outage}</span>{/if}
      {#each sending as kind (kind)}<span class="gold">{words.sending[kind]}</span>{/each}
    </p>
  </div>
{/if}
<NotSent />

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--s1);
    padding-block: var(--s1);
  }
</style>
