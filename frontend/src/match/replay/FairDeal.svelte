<!-- The proof that the deal was straight, and how to check it. -->
<script lang="ts">
  import words from "messages:replay/fairDeal";
  import type { Replay } from "../../api/wire";
  import type { SeedCheck } from "../fair-deal/check-seed";
  import SeedVerdict from "../fair-deal/SeedVerdict.svelte";

  let { replay, seedCheck }: { replay: Replay; seedCheck: SeedCheck } = $props();

  const file = $derived(`facedown-${replay.id}.json`);
  const command = $derived(`facedown verify ${file}`);
</script>

<section>
  <h2 class="caps gold">{words.title}</h2>
  <p>{words.how}</p>
  <dl>
    <dt class="caps soft">{words.commitment}</dt>
    <dd><code>{replay.commitment}</code></dd>
    <dt class="caps soft">{words.seed}</dt>
    <dd><code>{replay.seed}</code></dd>
  </dl>
  <SeedVerdict {...seedCheck} />
  <a class="button" href="api/matches/{replay.id}/record" download={file}>{words.download}</a>
  <p>{words.verifyHow}</p>
  <code>{command}</code>
  <p class="soft">{words.notProved}</p>
</section>

<style>
  dl {
    display: grid;
    gap: var(--s1);
  }
  .button {
    height: auto;
    min-height: 48px;
    text-align: center;
    white-space: normal;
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
