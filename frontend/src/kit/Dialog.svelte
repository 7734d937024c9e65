<!-- A modal dialog. Escape, its button and a press outside close it. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Art from "./Art.svelte";
  import { guard } from "./guard";
  import Translatable from "./Translatable.svelte";
  import words from "messages:app/controls";

  interface Props {
    title: string;
    open: boolean;
    wide?: boolean;
    children: Snippet;
  }
  let { title, open = $bindable(), wide = false, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  let pressedOutside = false;

  $effect(() => {
    if (open === dialog.open) return;
    if (open) dialog.showModal();
    else dialog.close();
  });
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-labelledby={open ? id : undefined}
  onclose={(event) => (open = event.currentTarget.open)}
  onpointerdown={(event) => (pressedOutside = event.target === dialog)}
  onclick={(event) => pressedOutside && event.target === dialog && (open = false)}
  {@attach open && guard}
>
  {#if open}
    <div class="heading spread">
      <h2 {id}><Translatable text={title} /></h2>
      <button class="tool" aria-label={words.close} onclick={() => (open = false)}>
        <Art name="icon-close" />
      </button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll a long text) -->
    <div class="content" tabindex={wide ? 0 : undefined}>{@render children()}</div>
  {/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: min(28rem, 100vw - var(--s4));
    max-width: none;
    max-height: calc(100dvh - var(--s4));
    margin: auto;
    padding: 0;
    border: 1px solid var(--gold-deep);
    background: var(--panel);
    color: var(--text);
    box-shadow: 0 14px 50px #000c;
    text-align: left;
  }
  dialog[open] {
    display: flex;
    animation: rise var(--t-tap) var(--ease);
  }
  .wide {
    width: min(48rem, 100vw - var(--s4));
  }
  dialog::backdrop {
    background: rgb(3 5 12/0.72);
  }
  .heading {
    padding: 6px 6px 6px var(--s4);
    border-bottom: 3px double var(--gold-deep);
    background: var(--night);
  }
  h2 {
    min-width: 0;
    padding-block: var(--s1);
    font-size: var(--size-l);
    overflow-wrap: anywhere;
  }
  .content {
    padding: var(--s4);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
