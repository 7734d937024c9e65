<!-- The game's own board, beside the coach. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from "svelte";
  import words from "messages:match/lesson";
  import type { LessonInfo } from "../../api/wire";
  import type { AnyGameTypes, GameUi, LessonWords, Perspective } from "../../kit/contract";
  import { dropDrafts, readDraft, writeDraft } from "../../kit/drafts";
  import BoardContainer from "../BoardContainer.svelte";
  import { describeStep } from "../describe";
  import Log from "../Log.svelte";
  import Coach from "./Coach.svelte";
  import { Progress } from "./progress.svelte";

  interface Props {
    game: string;
    ui: GameUi<AnyGameTypes>;
    lesson: LessonInfo;
    text: LessonWords;
    onward: Snippet;
  }
  let { game, ui, lesson, text, onward }: Props = $props();

  const perspective: Perspective = { names: [words.seats.you, words.seats.coach], you: 0, near: 0 };
  const key = untrack(() => `lesson/${game}`);
  const progress = untrack(() => new Progress(game, lesson, readDraft<number>(key) ?? 0));
  const { playback } = progress;

  const shown = $derived(playback.shown!);
  const prompt = $derived(progress.asking ? (progress.exercise.prompt as { kind: string }) : null);

  // A reload, or a later visit, goes on from the same exercise.
  $effect(() => writeDraft(key, progress.finished ? 0 : progress.index));
  onDestroy(() => dropDrafts((draft) => draft.startsWith(`${key}/`)));
</script>

{#snippet nothing()}{/snippet}
{#snippet log()}
  <Log steps={[describeStep(shown.events, shown.view, ui, perspective)]} />
{/snippet}

<div class="table">
  <Coach {progress} {text} {onward} />
  <BoardContainer
    inert={!!progress.verdict?.mistake}
    skip={playback.skip}
    data-prompt={prompt?.kind ?? ""}
    data-playing={playback.playing}
  >
    {#key progress.resets}
      <ui.Board
        bind:this={playback.board}
        options={lesson.options}
        {perspective}
        view={shown.view}
        {prompt}
        promptKey="{key}/{progress.exercise.key}"
        confirming={false}
        waiting={shown.waiting}
        result={null}
        replay={false}
        lesson
        staged
        note={null}
        suggestion={null}
        act={progress.act}
        badge={nothing}
        {log}
        ending={nothing}
      />
    {/key}
  </BoardContainer>
</div>

<style>
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  /* After a wrong try the board may ask for more, which the lesson doesn't. */
  .table > :global([inert]) {
    opacity: 0.7;
  }
  @media (orientation: landscape) {
    .table {
      flex-direction: row;
    }
  }
</style>
