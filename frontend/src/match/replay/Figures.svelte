<!-- Each player's best and worst decision and largest piece of luck, each a button to its position. -->
<script lang="ts">
  import words from "messages:match/review";
  import type { Result, Review } from "../../api/wire";
  import type { Perspective, Seat } from "../../kit/contract";
  import { other } from "../../kit/seats";
  import { largestPart, onChart } from "../review/figures";
  import { choiceOf, type Target } from "../review/url-fragment";

  interface Props {
    review: Review;
    result: Result;
    perspective: Perspective;
    show(target: Target): void;
  }
  let { review, result, perspective, show }: Props = $props();

  const COLUMNS = ["best", "worst", "luck"] as const;

  function versionsOf(seat: Seat): Record<(typeof COLUMNS)[number], number | null> {
    const { best, worst } = review.seats[seat];
    return { best, worst: worst[0] ?? null, luck: largestPart(review, result, "chance", seat) };
  }
</script>

<table aria-label={words.tableLabel}>
  <thead>
    <tr class="caps soft">
      <th scope="col">{words.columns.chances}</th>
      {#each COLUMNS as column (column)}<th scope="col">{words.columns[column]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each [perspective.near, other(perspective.near)] as seat (seat)}
      <tr>
        <th scope="row"><bdi>{seat === perspective.you ? words.you : perspective.names[seat]}</bdi></th>
        {#each COLUMNS as column (column)}
          {const version = $derived(versionsOf(seat)[column])}
          <td>
            {#if version === null}
              <span class="soft">{words.noDecision}</span>
            {:else}
              {const target = $derived(
                column === "luck" ? { version, choice: false, seat, open: true } : choiceOf(version, seat),
              )}
              {const chart = $derived(onChart(review, version, seat))}
              <button onclick={() => show(target)}>
                <b>{words.step({ step: version })}</b>
                {#if chart.before !== chart.after}<small>{words.change(chart)}</small>{/if}
              </button>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 3px 2px;
    table-layout: fixed;
    text-align: center;
  }
  th {
    padding: 0;
    font-weight: 600;
    letter-spacing: 0;
    overflow-wrap: anywhere;
  }
  th:first-child {
    width: 22%;
    text-align: left;
    line-height: 1.1;
  }
  bdi {
    display: block;
    max-height: 2.2em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  td {
    height: var(--tap);
    padding: 0;
    line-height: 1.1;
  }
  button {
    width: 100%;
    display: grid;
    align-content: center;
    min-height: var(--tap);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--text);
  }
  button:hover {
    border-color: var(--gold);
  }
  small {
    display: block;
    font-size: var(--size-xs);
  }
</style>
