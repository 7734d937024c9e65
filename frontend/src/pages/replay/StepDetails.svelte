<!-- One step in words, with the review's verdict on it: the step just made, or the one that was chosen here. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:replay/step";
  import type { Result, Review } from "../../api/wire";
  import type { AnyGameTypes, Perspective, GameReview, Seat } from "../../kit/contract";
  import { other } from "../../kit/seats";
  import { LEAST, change, lastPlayed, points, stepFigures } from "../../match/review/figures";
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
  const figures = $derived(
    review && version <= lastPlayed(review, props.result) ? stepFigures(review, version, mover) : null,
  );
  const { names } = $derived(perspective);
  const hasBetter = $derived(verdict?.note && gameReview.advice(verdict.note));

  function describeLuck(seat: Seat, before: number, after: number): string {
    const message = after < before ? words.badLuck : words.goodLuck;
    return message({ name: names[seat], points: Math.abs(after - before), ...change(before, after) });
  }
</script>

<Details
  label={words.label}
  title={choice ? words.before({ step: version }) : words.stepOf({ step: version, last: props.last })}
  tools={props.tools}
>
  <p role="status">{choice ? words.played({ sentence: props.lines[0] }) : props.lines.join(" ")}</p>
  {#if verdict && figures}
    {const { before, chosen, after, loss, luck } = $derived(figures)}
    {#if verdict.loss >= LEAST}
      <p class="figure loss">{words.loss({ name: names[mover], points: loss, ...change(before, chosen) })}</p>
    {:else if choice && verdict.gain >= LEAST}
      <p class="figure">{words.gain({ points: points(verdict.gain) })}</p>
    {/if}
    {#if Math.abs(verdict.luck) >= LEAST && !choice}
      <p class="figure">
        {luck > 0 || verdict.loss >= LEAST
          ? describeLuck(mover, chosen, after)
          : describeLuck(other(mover), 100 - chosen, 100 - after)}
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
