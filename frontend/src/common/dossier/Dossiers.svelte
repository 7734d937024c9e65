<!-- An opponent's habits in each game, and mine as they see them. Without an opponent, only mine. -->
<script lang="ts">
  import type { Dossier } from "../../api/wire";
  import { findGame } from "../../games";
  import ErrorText from "../components/ErrorText.svelte";
  import Loading from "../components/Loading.svelte";
  import { explain } from "../notices.svelte";
  import shared from "messages:app/common";
  import { read } from "./requests";
  import words from "messages:app/dossier";

  interface Props {
    /** A route that answers one dossier, or a list of them. */
    path: string;
    opponent: string | null;
    /** They are read again when it changes. */
    revision?: unknown;
  }
  let { path, opponent, revision }: Props = $props();

  async function load() {
    const dossiers = [await read<Dossier | Dossier[]>(path)].flat().filter((dossier) => dossier.matches);
    const drawn = dossiers.flatMap((dossier) => {
      const game = findGame(dossier.game);
      return (
        game?.loadDossier?.().then(({ Habits }) => ({ ...dossier, name: game.words.name, Habits })) ?? []
      );
    });
    return Promise.all(drawn);
  }

  let shown = $state.raw<Awaited<ReturnType<typeof load>>>();
  let problem = $state("");
  let tries = $state(0);
  let choseMe = $state(false);
  const mine = $derived(choseMe || opponent === null);

  // What is on show stays until the next answer, so that the reader keeps their place.
  $effect(() => {
    void [revision, tries];
    let current = true;
    problem = "";
    load().then(
      (loaded) => current && (shown = loaded),
      (error) => current && (problem = explain(error)),
    );
    return () => (current = false);
  });
</script>

<div class="dossiers">
  {#if opponent !== null}
    <div class="whose" role="group" aria-label={words.whose}>
      <button aria-pressed={!mine} onclick={() => (choseMe = false)}><bdi>{opponent}</bdi></button>
      <button aria-pressed={mine} onclick={() => (choseMe = true)}>{words.me}</button>
    </div>
  {/if}
  {#if problem}
    <ErrorText text={problem} />
    <button class="button" onclick={() => tries++}>{shared.tryAgain}</button>
  {:else if !shown}
    <Loading />
  {:else}
    {#each shown as dossier (dossier.game)}
      <div>
        <h2>{dossier.name}</h2>
        <small class="soft">
          {words.basis({ matches: dossier.matches, capped: dossier.matches >= dossier.window })}
        </small>
      </div>
      <dossier.Habits habits={mine ? dossier.mine : dossier.theirs} {mine} />
    {:else}
      <p class="soft">{words.noMatches}</p>
    {/each}
  {/if}
</div>

<style>
  .dossiers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);
  }
  h2 {
    font-size: var(--size-l);
  }
  .whose {
    display: grid;
    grid-template-columns: minmax(0, 2fr) 1fr;
  }
  .whose button {
    height: var(--tap);
    padding: 0 var(--s2);
    overflow: hidden;
    border: 1px solid var(--edge);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .whose [aria-pressed="true"] {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--ink);
    font-weight: 600;
  }
</style>
