<!-- How the match was won, and one thing to look at. -->
<script lang="ts">
  import words from "messages:match/review";
  import type { Result } from "../../api/wire";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import type { Perspective } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { highlight, howWon } from "./figures";
  import type { ReviewPoller } from "./review-poller.svelte";
  import { replayPath, type Target } from "./url-fragment";

  interface Props {
    match: string;
    result: Result;
    poller: ReviewPoller;
    perspective: Perspective;
    /** Shows a position on this page, in place of following its link. */
    show?(target: Target): void;
  }
  let { match, result, poller, perspective, show }: Props = $props();

  const { review, progress, delayed, problem } = $derived(poller);
  const { winner } = $derived(result);
  const worthALook = $derived(review && highlight(review, perspective.you));

  const lead = $derived.by(() => {
    const cause = review && winner !== null ? howWon(review, result, winner) : "close";
    if (cause === "close" || winner === null) return words.close;
    if (cause === "early") return words.early;
    return words.won[cause]({ you: winner === perspective.you, name: perspective.names[winner] });
  });

  function follow(event: MouseEvent, target: Target) {
    if (!show || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(target);
  }
</script>

<div class="story">
  {#if review}
    <p class="typed" data-story>{lead}</p>
    {#if worthALook}
      {const { mine, target } = $derived(worthALook)}
      <a
        class="text-button"
        href={replayPath(match, target)}
        onclick={(event) => follow(event, target)}
        {@attach guardOffer()}
      >
        {mine ? words.seeMistake : words.seeTurningPoint}
      </a>
    {/if}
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
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    min-height: var(--story-height);
    font-size: var(--size-s);
    line-height: 1.2;
    text-align: center;
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
