<!-- After a match, what a computer that learns has noticed of me. -->
<script lang="ts">
  import words from "messages:app/dossier";
  import { read } from "../../common/dossier/requests";
  import { explain } from "../../common/notices.svelte";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";

  let { code, game, most }: { code: string; game: GameEntry<AnyGameTypes>; most?: number } = $props();

  async function sentences() {
    const [dossier, noticed] = await Promise.all([
      game.loadDossier?.(),
      read<unknown[]>(`rooms/${code}/observations`),
    ]);
    const describeObservation = dossier?.describeObservation;
    if (!describeObservation) return [];
    return noticed.length ? noticed.slice(0, most).map(describeObservation) : [words.noticedNothing];
  }
</script>

{#await sentences() then said}
  {#each said as sentence (sentence)}<p>{sentence}</p>{/each}
{:catch error}
  <p class="soft">{explain(error)}</p>
{/await}

<style>
  p {
    color: var(--gold-light);
    font-size: var(--size-s);
    line-height: 1.2;
  }
</style>
