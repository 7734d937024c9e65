<!-- What was not sent, and why, until the player dismisses it. -->
<script lang="ts">
  import { route } from "../router.svelte";
  import shared from "messages:app/common";
  import { outbox } from "./outbox.svelte";
  import words from "messages:app/outbox";
  import { describeFailure } from "./describe-failure";
  import { textOf } from "../chat-text";
</script>

{#each outbox.items as item (item.id)}
  {#if item.failure}
    <div data-strip role="alert" data-not-sent={item.id}>
      <p class="typed">
        <b>{words.notSent[item.kind]}</b>
        {describeFailure(item.failure)}
        {#if item.kind === "chat" && item.message.type === "chat"}
          <span class="soft" dir="auto">{words.quote({ text: textOf(item.message) })}</span>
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
  div[data-strip] {
    border-color: var(--danger);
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
