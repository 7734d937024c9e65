<!-- Each player's chances through the match: the chart, the same as a table, and the turning points. -->
<script lang="ts">
  import words from "messages:replay/chart";
  import type { Review, Swing } from "../../api/wire";
  import { percent, sentences } from "../../kit/format";
  import { SEATS } from "../../kit/seats";
  import { chances, onChart } from "../review/figures";
  import EvalChart from "./EvalChart.svelte";
  import type { Cursor } from "./cursor.svelte";

  interface Props {
    review: Review;
    cursor: Cursor;
    names: [string, string];
    /** Each step's sentences. */
    stepTexts: string[][];
    show(swing: Swing): void;
  }
  let { review, cursor, names, stepTexts, show }: Props = $props();

  const standings = $derived(review.verdicts.map((verdict) => verdict.standing));
  const { version, choice } = $derived(cursor.shown);
  const [firstChances, secondChances] = $derived(
    SEATS.map((seat) => chances(standings[version], seat) / 100),
  );
  let showFigures = $state(false);

  const describeSwing = ({ version, cause, seat }: Swing) =>
    words.swing[cause]({ step: version, name: names[seat], ...onChart(review, version, seat) });
</script>

<section class="typed">
  <h2 class="caps gold">{words.title}</h2>
  <EvalChart
    {standings}
    turningPoints={review.turning_points}
    {version}
    {names}
    seek={(to) => cursor.seek(to)}
  />
  <p class="soft">
    {words.chances({ firstName: names[0], firstChances, secondName: names[1], secondChances })}
  </p>
  {#if review.swings.length}
    <ol aria-label={words.turningPoints}>
      {#each review.swings as swing, index (swing.version)}
        <li>
          <button
            class="row"
            aria-current={swing.version === version + Number(choice) && "step"}
            onclick={() => show(swing)}
          >
            <b class="number" aria-hidden="true">{index + 1}</b>
            <span>
              <b>{describeSwing(swing)}</b> <span class="soft">{sentences(stepTexts[swing.version])}</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <p>{words.noTurningPoints}</p>
  {/if}
  <details bind:open={showFigures}>
    <summary class="soft">{words.asTable}</summary>
    {#if showFigures}
      <table>
        <thead>
          <tr>
            {#each [words.stepColumn, ...names] as heading, column (column)}<th scope="col">
                {heading}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each standings as standing, at (at)}
            <tr>
              <th scope="row">{at}</th>
              {#each SEATS as seat (seat)}<td>{percent(chances(standing, seat) / 100)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </details>
</section>

<style>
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
  }
  .number {
    flex: none;
    width: 1.375rem;
    border-radius: 50%;
    background: var(--ivory);
    color: var(--ink);
    line-height: 1.375rem;
    text-align: center;
  }
  summary {
    padding-block: calc((var(--tap) - 1.3em) / 2);
    cursor: pointer;
  }
  table {
    width: 100%;
    table-layout: fixed;
    text-align: right;
  }
  @media (forced-colors: active) {
    button:not([aria-current="step"]) {
      border-color: Canvas;
    }
  }
</style>
