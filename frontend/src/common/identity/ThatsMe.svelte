<!-- For a player whom this browser doesn't know: they paste their recovery link, or ask the host. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:app/thatsMe";
  import { request } from "../../api/http";
  import type { NewRecoveryRequest, RecoveryRequest } from "../../api/wire";
  import { AsyncAction } from "../async-action.svelte";
  import ErrorText from "../components/ErrorText.svelte";
  import { readSecret } from "../links";
  import { ownRequest } from "./own-request.svelte";

  interface Props {
    players: { name: string; claim: NewRecoveryRequest }[];
    /** The index of the one who is chosen at first. */
    likely?: number;
  }
  let { players, likely }: Props = $props();

  const asking = new AsyncAction();
  const pasting = new AsyncAction();
  let chosen = $state(untrack(() => likely ?? null));
  let pasted = $state("");

  const waiting = $derived(ownRequest.current);

  async function ask() {
    const { name, claim } = players[chosen!];
    ownRequest.current = {
      name,
      ...(await request<RecoveryRequest>("POST", "recovery-requests", null, claim)),
    };
  }

  async function paste() {
    const secret = readSecret(pasted);
    if (secret) await ownRequest.become(secret);
    else pasting.problem = words.notALink;
  }
</script>

{#if waiting}
  <div class="stack" role="status">
    <p class="typed">{words.tellHost({ name: waiting.name })}</p>
    <p class="code gold" translate="no">{waiting.code}</p>
    <p class="soft">{words.thenWhat}</p>
    <code translate="no">{`facedown admin approve ${waiting.code}`}</code>
    <button class="text-button" onclick={() => (ownRequest.current = null)}>{words.startOver}</button>
  </div>
{:else}
  <div class="stack">
    <form class="stack" onsubmit={(event) => (event.preventDefault(), asking.run(ask))}>
      <label class="stack">
        <span>{words.whichPlayer}</span>
        <select class="field" required bind:value={chosen}>
          <option value={null} disabled hidden></option>
          {#each players as { name }, index (index)}<option value={index} translate="no">
              {name}
            </option>{/each}
        </select>
      </label>
      <ErrorText text={asking.problem || (ownRequest.lapsed ? words.lapsed : "")} />
      <button class="button primary" aria-busy={asking.busy}>{words.askHost}</button>
    </form>
    <form class="stack other" onsubmit={(event) => (event.preventDefault(), pasting.run(paste))}>
      <label class="stack">
        <span>{words.orPaste}</span>
        <input class="field" required autocomplete="off" autocapitalize="none" bind:value={pasted} />
      </label>
      <ErrorText text={pasting.problem} />
      <button class="button" aria-busy={pasting.busy}>{words.useLink}</button>
    </form>
  </div>
{/if}

<style>
  [role="status"] {
    justify-items: center;
    text-align: center;
  }
  .code {
    font-size: 2.5rem;
    font-weight: 600;
    letter-spacing: 0.15em;
    line-height: 1;
    user-select: all;
  }
  code {
    font-size: var(--size-s);
    user-select: all;
  }
  .other {
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
</style>
