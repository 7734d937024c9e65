<!-- My matches against one opponent, a page at a time. -->
<script lang="ts">
  import { findGame } from "../../games";
  import type { PastMatch, Rivalry } from "../../api/wire";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { requestOr } from "../../common/player";
  import { ago } from "../../kit/format";
  import { describeOutcome } from "./outcome";
  import words from "messages:home/page";

  let { rivalry }: { rivalry: Rivalry } = $props();

  const action = new AsyncAction();
  let matches = $derived(rivalry.matches);

  async function loadEarlier() {
    const path = `me/results/${rivalry.opponent.id}?before=${matches.at(-1)!.id}`;
    const shown = matches;
    const earlier = await requestOr<PastMatch[]>(() => [], "GET", path);
    if (shown === matches) matches = [...shown, ...earlier];
  }

  const describe = ({ result, seat, game, ended_at }: PastMatch) =>
    words.pastMatch({
      outcome: describeOutcome(result, seat),
      game: findGame(game)?.words.name ?? game,
      ago: ago(Date.now() / 1000 - ended_at),
    });
</script>

<div>
  <ul>
    {#each matches as match (match.id)}
      <li><a class="text-button" href="m/{match.id}">{describe(match)}</a></li>
    {/each}
  </ul>
  {#if matches.length < rivalry.wins + rivalry.losses + rivalry.draws}
    <button class="text-button" aria-busy={action.busy} onclick={() => action.run(loadEarlier)}>
      {words.earlierMatches}
    </button>
  {/if}
  <ErrorText text={action.problem} />
</div>

<style>
  div {
    padding-left: var(--s4);
  }
</style>
