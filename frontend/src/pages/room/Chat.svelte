<script lang="ts">
  import { onMount } from "svelte";
  import words from "messages:room/chat";
  import { followEnd } from "../../match/scroll";
  import { identity } from "../../common/identity/identity.svelte";
  import { notices } from "../../common/notices.svelte";
  import { seatNames } from "./seat-names";
  import type { Session } from "./session.svelte";
  import Toggle from "./Toggle.svelte";
  import phrases from "messages:app/phrases";
  import { textOf } from "../../common/chat-text";
  import type { Said } from "./chat-state.svelte";
  import ChatText from "./ChatText.svelte";

  let { session }: { session: Session } = $props();

  const chat = $derived(session.chat);
  const you = $derived(session.room.you);
  const names = $derived(seatNames(session.room));
  const lines = $derived(chat.lines.filter((line) => line.seat === you || !chat.muted));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = chat.draft.trim();
    chat.draft = "";
    if (text) session.say({ text });
  }

  function markRead() {
    if (chat.lines.length && !document.hidden) chat.markRead();
  }
  $effect(markRead);

  onMount(() => {
    chat.reading = true;
    notices.clear();
    return () => (chat.reading = false);
  });
</script>

<svelte:document onvisibilitychange={markRead} />

<div class="chat">
  <Toggle icon="muted" label={words.mute} bind:checked={chat.muted} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="lines" role="log" aria-label={words.lines} tabindex="0" {@attach followEnd}>
    <div class="stack">
      {#each lines as line, index (index)}
        <p class={["typed", { mine: line.seat === you }]}>
          <bdi class="soft">{names[line.seat]}</bdi>
          <ChatText text={textOf(line)} />
        </p>
      {/each}
      {#each chat.sending as line (line.id)}
        <p class={["typed mine", { slow: line.slow }]}>
          <bdi class="soft">{line.slow ? words.sending : names[you ?? 0]}</bdi>
          <span dir="auto">{line.text}</span>
        </p>
      {/each}
      {#if !lines.length && !chat.sending.length}
        <small class="soft">{chat.muted ? words.muted : words.empty}</small>
      {/if}
    </div>
  </div>
  {#if you === null}
    <small class="soft">{words.watchersListen}</small>
  {:else}
    <div class="phrases">
      {#each Object.entries(phrases) as [phrase, text] (phrase)}<button
          onclick={() => session.say({ phrase } as Said)}
        >
          {text}
        </button>{/each}
    </div>
    <form class="row" onsubmit={submit}>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        maxlength={identity.session?.max_chat_length}
        aria-label={words.field}
        placeholder={words.field}
        bind:value={chat.draft}
      />
      <button class="button">{words.send}</button>
    </form>
  {/if}
</div>

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
    height: 100%;
  }
  .lines {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .stack {
    justify-items: start;
    gap: 6px;
  }
  p {
    display: grid;
    max-width: 88%;
    padding: 5px 10px;
    overflow: hidden;
    border: 1px solid transparent; /* drawn in forced colours */
    border-radius: 2px 10px 10px;
    background: var(--night);
  }
  .mine {
    justify-self: end;
    border-color: var(--gold-deep);
    border-radius: 10px 2px 10px 10px;
  }
  .slow {
    border-style: dashed;
  }
  bdi {
    font-size: var(--size-xs);
  }
  .phrases {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--s1);
  }
  .phrases button {
    min-height: var(--tap);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    font-size: var(--size-s);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .button {
    height: var(--tap);
    padding: 0 var(--s3);
  }
  @media (height < 500px) {
    .phrases button:nth-child(n + 4) {
      display: none;
    }
  }
</style>
