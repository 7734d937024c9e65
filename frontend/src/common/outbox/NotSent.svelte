<!-- What was not sent, and why, until the player dismisses it. -->
<script lang="ts" module>
  let stripOnShow = $state(false);
</script>

<script lang="ts">
  import { route } from "../router.svelte";
  import shared from "messages:app/common";
  import { outbox } from "./outbox.svelte";
  import words from "messages:app/outbox";
  import { describeFailure } from "./describe-failure";

  /** A page where it must cover nothing has it as a strip, in place of the one among the notices. */
  let { strip = false }: { strip?: boolean } = $props();

  $effect(() => {
    if (!strip) return;
    stripOnShow = true;
    return () => (stripOnShow = false);
  });
</script>

{#each strip || !stripOnShow ? outbox.items : [] as item (item.id)}
  {#if item.failure}
    <div class={["row", strip ? "strip" : "notice"]} role="alert" data-not-sent={item.id}>
      <p class="typed">
        <b>{words.notSent[item.kind]}</b>
        {describeFailure(item.failure)}
        {#if item.kind === "chat" && item.message.type === "chat"}
          <span class="soft" dir="auto">{words.quote({ text: item.message.text })}</span>
        {/if}
      </p>
      {#if item.room && item.failure.code !== "not_found" && route.path !== `r/${item.room}`}
        <a class="text-button" href="r/{item.room}">{words.toTable}</a>
      {/if}
      {#if item.failure.code === "rate_limited"}
        <button class="text-button" onclick={() => outbox.retry(item)}>{shared.tryAgain}</button>
      {/if}
      <button class="text-button" onclick={() => outbox.dismiss(item.id)}>{words.dismiss}</button>
    </div>
  {/if}
{/each}

<style>
  div.row {
    justify-content: center;
    border-color: var(--danger);
    font-size: var(--size-s);
    pointer-events: auto;
  }
  .strip {
    padding: var(--s1) var(--s3);
    border-bottom: 1px solid;
    background: var(--night);
  }
  span {
    display: block;
    max-height: 4.2em;
    overflow: hidden;
  }
  .text-button {
    flex: none;
    justify-content: center;
    min-width: var(--tap);
  }
</style>
