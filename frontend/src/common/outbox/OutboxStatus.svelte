<!-- What is slow to be sent, and what was not sent. While all is quick, it shows nothing. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { allStored } from "../../kit/storage";
  import { notices } from "../notices.svelte";
  import { route } from "../router.svelte";
  import { words as shared } from "../words";
  import { outbox } from "./outbox.svelte";
  import { words } from "./words";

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

{#each sending as kind (kind)}<p class="notice" data-sending={kind}>{words.sending[kind]}</p>{/each}
{#each outbox.items as item (item.id)}
  {#if item.failure}
    <div class="notice failed" role="alert" data-not-sent={item.id}>
      <p class="typed">
        <b>{words.notSent[item.kind]}</b>
        {words.why(item.failure)}
      </p>
      {#if item.kind === "chat" && item.message.type === "chat"}
        <p class="typed soft line" dir="auto">{words.quote(item.message.text)}</p>
      {/if}
      <div class="row">
        {#if item.room && item.failure.code !== "not_found" && route.path !== `r/${item.room}`}
          <a class="text-button" href="r/{item.room}">{words.toTable}</a>
        {/if}
        {#if item.failure.code === "rate_limited"}
          <button class="text-button" onclick={() => outbox.retry(item)}>{shared.tryAgain}</button>
        {/if}
        <button class="text-button" onclick={() => outbox.dismiss(item.id)}>{words.dismiss}</button>
      </div>
    </div>
  {/if}
{/each}

<style>
  div.failed {
    padding-bottom: 0;
    border-color: var(--danger);
    pointer-events: auto;
  }
  .line {
    max-height: 4.2em;
    overflow: hidden;
  }
  .row {
    justify-content: end;
    gap: var(--s4);
  }
  button {
    justify-content: center;
    min-width: var(--tap);
  }
</style>
