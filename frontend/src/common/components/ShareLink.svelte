<!-- A link to hand on: by copying, by the share sheet or as a QR code. Its children stand beside the QR code. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Art from "../../kit/Art.svelte";
  import { copyFrom } from "../clipboard";
  import { identity } from "../identity/identity.svelte";
  import { isLocal } from "../links";
  import words from "messages:app/share";
  import ErrorText from "./ErrorText.svelte";
  import QrCode from "./QrCode.svelte";

  interface Props {
    url: string;
    label: string;
    /** What the share sheet sends with the link. */
    message?: string;
    /** Called once the link is copied or shared. */
    sent?: () => void;
    children: Snippet;
  }
  let { url, label, message, sent, children }: Props = $props();

  const SERVE_TO_ALL = "facedown serve --host 0.0.0.0";
  const SHARE = "facedown serve --share";

  let field: HTMLInputElement;
  let copied = $state<boolean>();

  async function copy() {
    copied = await copyFrom(field);
    if (!copied) return;
    setTimeout(() => (copied = undefined), 3000);
    sent?.();
  }

  // Closing the sheet without sharing counts as a failure.
  const share = () => navigator.share({ url, text: message }).then(sent, () => {});
</script>

<div class="stack">
  <input
    bind:this={field}
    class="field"
    readonly
    value={url}
    aria-label={label}
    onclick={() => field.select()}
  />
  <div class="buttons">
    <button class="button primary" onclick={copy}>
      <Art name={copied ? "icon-check" : "icon-copy"} width="20" />
      <span aria-live="polite">{copied ? words.copied : words.copy}</span>
    </button>
    {#if "share" in navigator}
      <button class="button" onclick={share}><Art name="icon-share" width="20" />{words.share}</button>
    {/if}
  </div>
  <ErrorText text={copied === false ? words.copyByHand : ""} />
  {#if isLocal(url)}
    <p class="warning">
      <b>{words.localTitle}</b>
      {words.localNetwork} <code>{SERVE_TO_ALL}</code>
      {words.localShare} <code>{SHARE}</code>
    </p>
  {:else if identity.session?.reach === "tunnel"}
    <small class="soft">{words.tunnel}</small>
  {/if}
  <div class="beside">
    <QrCode text={url} />
    <div class="stack">{@render children()}</div>
  </div>
</div>

<style>
  code {
    display: block;
    margin: var(--s1) 0;
    color: var(--text);
    font-size: var(--size-xs);
    user-select: all;
  }
  b {
    color: var(--danger);
  }
  .beside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--s4);
  }
  .beside > .stack {
    flex: 1 1 10rem;
    gap: var(--s2);
  }
</style>
