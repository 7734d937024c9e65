<!-- Makes the link that brings a player back on any device. It asks before it replaces one. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Recovery } from "../../api/wire";
  import { AsyncAction } from "../async-action.svelte";
  import ErrorText from "../components/ErrorText.svelte";
  import Loading from "../components/Loading.svelte";
  import ShareLink from "../components/ShareLink.svelte";
  import { publicAddress } from "../links";
  import { requestOr } from "../player";
  import shared from "messages:app/common";
  import transferWords from "messages:app/transfer";
  import { identity } from "./identity.svelte";
  import words from "messages:app/recovery";

  let { close }: { close(): void } = $props();

  const action = new AsyncAction();
  let url = $state("");

  async function make() {
    const made = await requestOr<Recovery | null>(() => null, "POST", "me/recovery");
    if (!made) return close();
    url = publicAddress(`./#transfer=${made.secret}`);
    identity.check();
  }

  // Another device may have made one since this page last asked.
  const makeFirst = () => action.run(async () => (await identity.refresh()).has_recovery || make());

  onMount(makeFirst);
</script>

<div class="stack">
  {#if url}
    <p>{words.recoveryPurpose}</p>
    <ShareLink {url} label={words.recoveryLink}>
      <b>{transferWords.transferPrivate}</b>
      <small class="soft">{words.recoveryLasts}</small>
    </ShareLink>
    <a
      class="button"
      download={words.fileName}
      href="data:text/plain;charset=utf-8,{encodeURIComponent(words.file({ url }))}"
    >
      {words.saveFile}
    </a>
  {:else if action.busy}
    <Loading />
  {:else if identity.session?.has_recovery}
    <p>{words.replaceWarning}</p>
    <ErrorText text={action.problem} />
    <div class="buttons">
      <button class="button" onclick={close}>{shared.cancel}</button>
      <button class="button primary" onclick={() => action.run(make)}>{words.replace}</button>
    </div>
  {:else}
    <ErrorText text={action.problem} />
    <button class="button primary" onclick={makeFirst}>{shared.tryAgain}</button>
  {/if}
</div>
