<!-- Each player's best and worst decision and their luck, each a link to its position. -->
<script lang="ts">
  import words from "messages:match/review";
  import type { Result } from "../../api/wire";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import type { Perspective, Seat } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { other } from "../../kit/seats";
  import { decisiveLuck, points, signed, stepFigures, totalLuck } from "./figures";
  import type { ReviewPoller } from "./review-poller.svelte";
  import { choiceOf, replayPath, type Target } from "./url-fragment";

  interface Props {
    match: string;
    result: Result;
    poller: ReviewPoller;
    perspective: Perspective;
    /** Shows a position on this page, in place of following its link. */
    show?(target: Target): void;
  }
  let { match, result, poller, perspective, show }: Props = $props();

  const COLUMNS = ["chances", "best", "worst", "luck"] as const;

  const { review, progress, delayed, problem } = $derived(poller);

  type Cell = { text: string; figure: number; link?: { label: string; target: Target } } | null;

  function cellsOf(seat: Seat): Cell[] {
    if (!review) return [];
    const player = { you: seat === perspective.you, name: perspective.names[seat] };
    const decision = (version: number, figure: number, label: string): Cell => ({
      text: words.step({ step: version }),
      figure,
      link: { label, target: choiceOf(version, seat) },
    });
    const { best } = review.seats[seat];
    const [worst] = review.seats[seat].worst;
    const luck = totalLuck(review, seat);
    const version = decisiveLuck(review, result, seat);
    const link =
      version === null
        ? undefined
        : {
            label: words.luckOf(player),
            target: { version, choice: false, seat, open: true },
          };
    return [
      best ? decision(best, points(review.verdicts[best].gain), words.bestOf(player)) : null,
      worst ? decision(worst, -stepFigures(review, worst, seat).loss, words.worstOf(player)) : null,
      { text: words.luckInAll, figure: luck, link },
    ];
  }

  function follow(event: MouseEvent, target: Target) {
    if (!show || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(target);
  }
</script>

{#snippet figure({ text, figure }: NonNullable<Cell>)}
  <b class={{ gain: figure > 0, loss: figure < 0 }}>{signed(figure)}</b>
  <small>{text}</small>
{/snippet}

<div class="story">
  {#if review}
    <table aria-label={words.tableLabel} {@attach !show && guardOffer()}>
      <thead>
        <tr class="caps soft">
          {#each COLUMNS as column (column)}<th scope="col">{words.columns[column]}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each [perspective.near, other(perspective.near)] as seat (seat)}
          <tr>
            <th scope="row"><bdi>{seat === perspective.you ? words.you : perspective.names[seat]}</bdi></th>
            {#each cellsOf(seat) as cell, column (column)}
              <td>
                {#if cell?.link}
                  {const { label, target } = $derived(cell.link)}
                  <a href={replayPath(match, target)} onclick={(event) => follow(event, target)}>
                    <span class="sr-only">{label}</span>
                    {@render figure(cell)}
                  </a>
                {:else if cell}
                  {@render figure(cell)}
                {:else}
                  <span class="soft">{words.noDecision}</span>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if problem}
    <ErrorText text={problem} />
  {:else}
    <progress value={progress} aria-label={words.progressLabel}></progress>
    <p class="soft">{delayed ? words.later : words.reviewing({ done: progress })}</p>
  {/if}
</div>

<style>
  /* As tall before the review comes as after, so that nothing moves under a finger. */
  .story {
    display: grid;
    align-content: center;
    min-height: var(--story-height);
    font-size: var(--size-s);
    text-align: center;
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
  table {
    width: 100%;
    border-spacing: 3px 2px;
    table-layout: fixed;
  }
  th {
    padding: 0;
    font-weight: 600;
    letter-spacing: 0;
    overflow-wrap: anywhere;
  }
  th:first-child {
    width: 30%;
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
  a {
    display: grid;
    align-content: center;
    min-height: var(--tap);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--gold);
  }
  small {
    display: block;
    font-size: var(--size-xs);
  }
  .gain {
    color: var(--good);
  }
  .loss {
    color: var(--danger);
  }
</style>
