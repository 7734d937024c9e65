<!-- How the match swung: the chart, the same as a table, and the turning points. -->
<script lang="ts">
  import Problem from "../shell/parts/Problem.svelte";
  import Chart from "./Chart.svelte";
  import type { Cursor } from "./cursor.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import { words } from "./words";

  interface Props {
    reviewing: Reviewing;
    cursor: Cursor;
    names: [string, string];
    /** Each step's sentences. */
    told: string[][];
  }
  let { reviewing, cursor, names, told }: Props = $props();

  const { review, progress, delayed, problem } = $derived(reviewing);
  const standings = $derived(review?.verdicts.map((verdict) => verdict.standing) ?? []);
  const { version } = $derived(cursor.shown);
  let tabled = $state(false);

  function visit(at: number) {
    cursor.seek(at);
    // On a phone, the board is above and out of sight.
    scrollTo(0, 0);
  }

  /** Told for the player who gained by it. */
  function tellSwing(at: number): string {
    const [before, after] = [standings[at - 1], standings[at]];
    return after >= before
      ? words.swing(at, names[0], before, after)
      : words.swing(at, names[1], 1 - before, 1 - after);
  }
</script>

<section class="typed">
  <h2 class="caps gold">{words.review}</h2>
  {#if review}
    <Chart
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
            <button class="row" aria-current={at === version && "step"} onclick={() => visit(at)}>
              <b class="number" aria-hidden="true">{index + 1}</b>
              <span><b>{tellSwing(at)}</b> <span class="soft">{told[at].join(" ")}</span></span>
            </button>
          </li>
        {/each}
      </ol>
    {:else}
      <p>{words.noTurningPoints}</p>
    {/if}
    <details bind:open={tabled}>
      <summary class="soft">{words.figures}</summary>
      {#if tabled}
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
    <Problem text={problem} />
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
