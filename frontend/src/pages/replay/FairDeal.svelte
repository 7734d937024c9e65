<!-- The proof that the deal was straight, and how to check it. -->
<script lang="ts">
  import type { Replay } from "../../api/wire";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { words } from "./words";

  let { replay }: { replay: Replay } = $props();

  const file = $derived(`facedown-${replay.id}.json`);

  async function sha256(hex: string): Promise<string> {
    const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
</script>

<section>
  <h2 class="caps gold">{words.fair}</h2>
  <p>{words.fairHow}</p>
  <dl>
    <dt class="caps soft">{words.commitment}</dt>
    <dd><code>{replay.commitment}</code></dd>
    <dt class="caps soft">{words.seed}</dt>
    <dd><code>{replay.seed}</code></dd>
  </dl>
  <!-- Over plain HTTP, a browser offers no hashing. -->
  {#if isSecureContext}
    {#await sha256(replay.seed) then digest}
      {#if digest === replay.commitment}<p>{words.seedFits}</p>{:else}<ErrorText
          text={words.seedDiffers}
        />{/if}
    {/await}
  {/if}
  <a class="button" href="api/matches/{replay.id}/record" download={file}>{words.download}</a>
  <p>{words.verifyHow}</p>
  <code>{words.verify(file)}</code>
  <p class="soft">{words.notProved}</p>
</section>

<style>
  dl {
    display: grid;
    gap: var(--s1);
  }
  code {
    display: block;
    padding: 6px var(--s2);
    background: var(--night);
    font-size: var(--size-xs);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
