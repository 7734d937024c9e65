<!-- "Learn from my mistakes": each of a seat's worst decisions on the real board, to be made better. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:replay/learn";
  import stepWords from "messages:replay/step";
  import type { Replay, Review } from "../../api/wire";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import type { AnyGameTypes, GameReview, GameUi, Perspective, Seat } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { SEATS } from "../../kit/seats";
  import BoardContainer from "../BoardContainer.svelte";
  import { describeStep } from "../describe";
  import Log from "../Log.svelte";
  import { points } from "../review/figures";
  import Details from "./Details.svelte";
  import { Mistakes } from "./mistakes.svelte";
  import PlayFromHere from "./PlayFromHere.svelte";
  import Split from "./Split.svelte";
  import { setTabState, tabState } from "../../common/tab-state";

  interface Props {
    replay: Replay;
    review: Review;
    ui: GameUi<AnyGameTypes>;
    gameReview: GameReview<AnyGameTypes>;
    seat: Seat;
    names: Perspective["names"];
    close(): void;
  }
  const props: Props = $props();
  const { replay, review, ui, gameReview, seat, names, close } = untrack(() => ({ ...props }));

  const perspective: Perspective = { names, you: seat, near: seat };
  const stepTexts = replay.steps.map((step) => describeStep(step.events, step.open, ui, perspective));
  const mistakes = new Mistakes(replay, review, gameReview, seat, tabState().learning);
  $effect(() => setTabState({ learning: { seat, index: mistakes.index, found: mistakes.found } }));
  onMount(() => void mistakes.load());

  const { version, prompt, answer, solution, versions } = $derived(mistakes);
  const view = $derived(replay.steps[version - 1].views[seat]);
  const loss = $derived(points(review.verdicts[version].loss));
</script>

{#snippet nothing()}{/snippet}
{#snippet log()}<Log steps={stepTexts.slice(0, version)} />{/snippet}

<Split label={words.label}>
  {#snippet board()}
    <BoardContainer
      skip={() => {}}
      data-version={version - 1}
      data-prompt={(prompt as { kind: string } | null)?.kind ?? ""}
      data-playing="false"
    >
      {#key version}
        <ui.Board
          options={replay.options}
          {perspective}
          {view}
          prompt={mistakes.busy ? null : prompt}
          promptKey="{replay.id}/{version}"
          confirming={false}
          waiting={SEATS.map((each) => each === seat)}
          result={null}
          replay={false}
          staged
          note={null}
          suggestion={solution}
          act={mistakes.attempt}
          badge={nothing}
          ending={nothing}
          {log}
        />
      {/key}
    </BoardContainer>
  {/snippet}

  {#snippet details()}
    <Details label={words.label} title={words.title({ mistake: mistakes.index + 1, count: versions.length })}>
      {#snippet tools()}
        <button class="tool" onclick={close}>{words.close}</button>
        <button
          class={["button", { primary: solution }]}
          onclick={solution ? (mistakes.isLast ? close : mistakes.next) : mistakes.reveal}
          {@attach guardOffer(solution)}
        >
          {solution ? (mistakes.isLast ? words.done : words.next) : words.reveal}
        </button>
      {/snippet}
      <div class="words" role="status">
        {#key mistakes.tries}
          {#if answer}<p class={["answer", answer]}>{words.answer[answer]}</p>{/if}
        {/key}
        {#if solution}
          {#if mistakes.isLast}<p>{words.score({ found: mistakes.found, count: versions.length })}</p>{/if}
          <p>{stepWords.played({ sentence: stepTexts[version][0] })}</p>
          <gameReview.Review note={mistakes.note} choice {perspective} />
        {:else}
          <p><b>{words.ask({ points: loss })}</b></p>
          <p>{stepWords.played({ sentence: stepTexts[version][0] })}</p>
        {/if}
      </div>
      {#if solution}
        <div class="row"><PlayFromHere {replay} version={version - 1} near={seat} /></div>
      {:else if mistakes.problem}
        <ErrorText text={mistakes.problem} />
        {#if !prompt}<button class="button" onclick={mistakes.load}>{words.retry}</button>{/if}
      {/if}
    </Details>
  {/snippet}
</Split>

<style>
  .words {
    display: grid;
    gap: 6px;
  }
  .answer {
    color: var(--danger);
    font-weight: 600;
    animation: arrive var(--t-flip);
  }
  .good {
    color: var(--good);
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
  .button {
    height: var(--tap);
    padding: 0 10px;
    font-size: var(--size-xs);
    letter-spacing: 0.04em;
    line-height: 1.1;
    white-space: normal;
  }
</style>
