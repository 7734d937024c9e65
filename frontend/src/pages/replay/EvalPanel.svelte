<!-- Each player's chances through the match: the chart, the same as a table, and the turning points. -->
<script lang="ts">
  import ErrorText from "../../common/components/ErrorText.svelte";
  import EvalChart from "./EvalChart.svelte";
  import type { Cursor } from "./cursor.svelte";
  import type { ReviewPoller } from "./review-poller.svelte";
  import { words } from "./words";

  interface Props {
    poller: ReviewPoller;
    cursor: Cursor;
    names: [string, string];
    /** Each step's sentences. */
    stepTexts: string[][];
  }
  let { poller, cursor, names, stepTexts }: Props = $props();

  const { review, progress, delayed, problem } = $derived(poller);
  const standings = $derived(review?.verdicts.map((verdict) => verdict.standing) ?? []);
  const { version } = $derived(cursor.shown);
  let showFigures = $state(false);

  function seekTo(at: number) {
    cursor.seek(at);
    // On a phone, the board is above and out of sight.
    scrollTo(0, 0);
  }

  /** Described for the player who gained by it. */
  function describeTurningPoint(at: number): string {
    const [before, after] = [standings[at - 1] ?? 0.5, standings[at]];
    return after >= before
      ? words.turningPoint(at, names[0], before, after)
      : words.turningPoint(at, names[1], 1 - before, 1 - after);
  }
</script>

<section class="typed">
  <h2 class="caps gold">{words.review}</h2>
  {#if review}
    <EvalChart
      {standings}
      turningPoints={review.turning_points}
      {version}
      {names}
      seek={(to) => cursor.seek(to)}
    />
    <p class="soft">{words.standing(...names, standings[version])}</p>
    {#if review.turning_points.length}
      <ol aria-label={words.turningPoints}>
        {#each review.turning_points as at, index (at)}
          <li>
            <button class="row" aria-current={at === version && "step"} onclick={() => seekTo(at)}>
              <b class="number" aria-hidden="true">{index + 1}</b>
              <span>
                <b>{describeTurningPoint(at)}</b> <span class="soft">{stepTexts[at].join(" ")}</span>
              </span>
            </button>
          </li>
        {/each}
      </ol>
    {:else}
      <p>{words.noTurningPoints}</p>
    {/if}
    <details bind:open={showFigures}>
      <summary class="soft">{words.figures}</summary>
      {#if showFigures}
        <table>
          <thead>
            <tr>
              {#each [words.step, ...names] as heading, column (column)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each standings as standing, at (at)}
              <tr>
                <th scope="row">{at}</th><td>{words.percent(standing)}</td><td>
                  {words.percent(1 - standing)}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </details>
  {:else if problem}
    <ErrorText text={problem} />
  {:else}
    <progress value={progress} aria-label={words.reviewProgress}></progress>
    <p class="soft">{delayed ? words.reviewLater : words.reviewing(progress)}</p>
  {/if}
</section>

<style>
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
  button {
    width: 100%;
    min-height: var(--tap);
    padding: var(--s1) 6px;
    border-left: 3px solid transparent;
    text-align: left;
  }
  button:hover,
  [aria-current="step"] {
    background: var(--night);
  }
  [aria-current="step"] {
    border-color: var(--gold);
  }
  button > span {
    min-width: 0;
  }
  button .soft {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .number {
    flex: none;
    width: 22px;
    border-radius: 50%;
    background: var(--ivory);
    color: var(--ink);
    line-height: 22px;
    text-align: center;
  }
  summary {
    line-height: var(--tap);
    cursor: pointer;
  }
  table {
    width: 100%;
    table-layout: fixed;
    text-align: right;
  }
</style>
