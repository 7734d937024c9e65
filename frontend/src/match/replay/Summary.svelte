<!-- Who won and why, what decided it, and the way in to each player's mistakes. -->
<script lang="ts">
  import { counts } from "../describe";
  import words from "messages:replay/summary";
  import type { Replay } from "../../api/wire";
  import Lazy from "../../common/components/Lazy.svelte";
  import type { Perspective, Seat } from "../../kit/contract";
  import { SEATS } from "../../kit/seats";
  import type { SeedCheck } from "../fair-deal/check-seed";
  import SeedVerdict from "../fair-deal/SeedVerdict.svelte";
  import type { ReviewPoller } from "../review/review-poller.svelte";
  import Story from "../review/Story.svelte";
  import type { Target } from "../review/url-fragment";

  interface Props {
    replay: Replay;
    outcome: string;
    poller: ReviewPoller;
    seedCheck: SeedCheck;
    /** Its `you` is the seat that this player had, if any. */
    perspective: Perspective;
    show(target: Target): void;
    learn(seat: Seat): void;
  }
  let { replay, outcome, poller, seedCheck, perspective, show, learn }: Props = $props();

  const { names, you } = $derived(perspective);
  const learners = $derived(
    SEATS.filter((seat) => (you === null || seat === you) && poller.review?.seats[seat].worst.length),
  );
  let withFigures = $state(false);
</script>

<section class="typed" aria-label={words.label} data-result>
  <h2 class="caps gold">{words.players({ firstName: names[0], secondName: names[1] })}</h2>
  <p class="outcome">{outcome}</p>
  {#if replay.practice}
    {const step = $derived(replay.practice.at(-1)?.version)}
    <p class="soft">{step === undefined ? words.wasPractice : words.wasPracticeFrom({ step })}</p>
  {/if}
  {#if !seedCheck.fits}<SeedVerdict {...seedCheck} />{/if}
  {#if counts(replay.result)}
    <Story match={replay.id} result={replay.result} {poller} {perspective} {show} />
    {#each learners as seat (seat)}
      <button class={["button", { primary: seat === you }]} onclick={() => learn(seat)}>
        {seat === you ? words.myMistakes : words.theirMistakes({ name: names[seat] })}
      </button>
    {/each}
    {#if poller.review}
      {const review = $derived(poller.review)}
      <details bind:open={withFigures}>
        <summary class="soft">{words.figures}</summary>
        {#if withFigures}
          <Lazy part={import("./Figures.svelte")}>
            {#snippet children({ default: Figures })}<Figures
                {review}
                result={replay.result}
                {perspective}
                {show}
              />{/snippet}
          </Lazy>
        {/if}
        <small class="soft">{words.columnsHelp}</small>
      </details>
    {/if}
  {/if}
</section>

<style>
  summary {
    padding-block: calc((var(--tap) - 1.3em) / 2);
    cursor: pointer;
  }
  .outcome {
    font-size: var(--size-m);
  }
  .button {
    height: auto;
    min-height: var(--tap);
    padding: 0 var(--s2);
    letter-spacing: 0.04em;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
