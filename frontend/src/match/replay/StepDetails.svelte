<!-- One step in words, with the review's verdict on it: the step just made, or the one that was chosen here. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:replay/step";
  import type { Result, Review } from "../../api/wire";
  import type { AnyGameTypes, Perspective, GameReview, Seat } from "../../kit/contract";
  import { sentences } from "../../kit/format";
  import { LEAST, lastPlayed, onChart, points } from "../review/figures";
  import Details from "./Details.svelte";

  interface Props {
    version: number;
    last: number;
    /** The board shows the position before the step. */
    choice: boolean;
    lines: string[];
    actor: Seat | null;
    review: Review | null;
    result: Result;
    perspective: Perspective;
    gameReview: GameReview<AnyGameTypes>;
    showChoice(): void;
    tools: Snippet;
  }
  const props: Props = $props();
  const { version, choice, actor, review, perspective, gameReview } = $derived(props);

  const verdict = $derived(review?.verdicts[version]);
  const mover = $derived(actor ?? 0);
  const isJudged = $derived(review && version <= lastPlayed(review, props.result));
  const { names } = $derived(perspective);
  const hasBetter = $derived(verdict?.note && gameReview.better(verdict.note));

  /** What the review can't explain is no event, so only these two get a sentence. */
  const PARTS = ["hidden", "chance"] as const;
  const isExplained = ({ loss, parts }: Review["verdicts"][number]) =>
    [loss, ...PARTS.map((part) => Math.abs(parts[part]))].some((size) => size >= LEAST);
</script>

<Details
  label={words.label}
  title={choice ? words.before({ step: version }) : words.stepOf({ step: version, last: props.last })}
  tools={props.tools}
>
  <p role="status">{choice ? words.played({ sentence: props.lines[0] }) : sentences(props.lines)}</p>
  {#if review && verdict && isJudged}
    {const chart = $derived(onChart(review, version, mover))}
    {#if verdict.loss >= LEAST}
      <p class="figure loss">{words.loss({ name: names[mover], points: points(verdict.loss) })}</p>
      {#if choice && chart.before !== chart.after}
        <p class="soft">{words.withAll(chart)}</p>
      {/if}
    {:else if choice && verdict.gain >= LEAST}
      <p class="figure">{words.gain}</p>
    {/if}
    {#each choice ? [] : PARTS as part (part)}
      {const size = $derived(verdict.parts[part])}
      {#if Math.abs(size) >= LEAST}
        <p class="figure">{words[part]({ name: names[size > 0 ? 0 : 1], points: points(Math.abs(size)) })}</p>
      {/if}
    {/each}
    {#if chart.before !== chart.after && !choice}
      {const rest = $derived(isExplained(verdict) && Math.abs(verdict.parts.rest) >= LEAST)}
      <p class="soft">
        {sentences([words.chances({ name: names[mover], ...chart }), ...(rest ? [words.rest] : [])])}
      </p>
    {/if}
  {/if}
  {#if hasBetter && !choice}
    <button class="button" onclick={props.showChoice}>{words.showBetter}</button>
  {/if}
  {#if verdict?.note}
    <div data-note><gameReview.Review note={verdict.note} {choice} {perspective} /></div>
  {/if}
</Details>

<style>
  .figure {
    padding-left: var(--s2);
    border-left: 3px solid var(--edge);
  }
  .loss {
    border-color: var(--danger);
  }
  .button {
    height: auto;
    min-height: var(--tap);
    white-space: normal;
  }
</style>
