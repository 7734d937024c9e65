<!-- What the lesson says, and the buttons that lead on. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:match/lesson";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import type { LessonWords } from "../../kit/contract";
  import { focus } from "../../kit/focus";
  import { guard } from "../../kit/guard";
  import Translatable from "../../kit/Translatable.svelte";
  import type { Progress } from "./progress.svelte";
  import { GAP } from "../../kit/format";
  import { expectSlowRepeat } from "../../kit/presses";

  let { progress, text, onward }: { progress: Progress; text: LessonWords; onward: Snippet } = $props();

  const { exercise, verdict, previous, finished } = $derived(progress);
  const said = $derived(text.exercises[exercise.key]);
  const stage = $derived(finished ? "finished" : !verdict ? "task" : verdict.mistake ? "wrong" : "right");
  const heading = $derived(
    { task: said.title, right: words.right, wrong: words.wrong, finished: words.finished }[stage],
  );
</script>

<section class={["coach", stage]} data-exercise={exercise.key} data-stage={stage}>
  <div class="said" aria-live="polite" aria-atomic="true">
    <div class="spread">
      <h2><Translatable text={heading} /></h2>
      <span class="caps soft">
        {words.progress({ exercise: progress.index + 1, count: progress.lesson.exercises.length })}
      </span>
    </div>
    <p>
      {#if finished}
        <Translatable text={text.summary} />
      {:else if verdict}
        <Translatable text={verdict.mistake ? said.mistakes[verdict.mistake] : said.done} />
      {:else}
        {#if previous}<b class="gold">
            <Translatable text={text.exercises[previous.key].done} />
          </b>{GAP}{/if}<Translatable text={said.task} />
      {/if}
    </p>
  </div>
  <ErrorText text={progress.trying.problem} />
  {#key `${stage} ${progress.index}`}
    <div class="actions" {@attach guard}>
      {#if stage === "task"}
        <button class="text-button" disabled={!progress.asking} onclick={() => progress.act()}>
          {words.showMe}
        </button>
        <button class="text-button" disabled={!progress.asking} onclick={() => progress.next()}>
          {words.skip}
        </button>
      {:else if stage === "wrong"}
        <button class="text-button" onclick={() => progress.next()}>{words.skip}</button>
        <button
          class="button primary"
          onclick={() => (expectSlowRepeat(), progress.open(progress.index))}
          {@attach focus}
        >
          {words.again}
        </button>
      {:else if stage === "right"}
        <button class="button primary" onclick={() => (expectSlowRepeat(), progress.next())} {@attach focus}>
          {words.next}
        </button>
      {:else}
        <button class="text-button" onclick={() => progress.open(0)}>{words.restart}</button>
        {@render onward()}
      {/if}
    </div>
  {/key}
</section>

<style>
  /* Room for the longest text, so that the board stays put from one to the next. */
  .coach {
    display: flex;
    flex: none;
    flex-direction: column;
    min-height: 10rem;
    padding: var(--s2) var(--s3) var(--s1);
    border-bottom: 3px solid var(--gold-deep);
    background: var(--panel);
    font-size: 0.9375rem;
    line-height: 1.25;
  }
  .wrong {
    border-color: var(--danger);
  }
  .wrong h2 {
    color: var(--danger);
  }
  .said {
    flex: 1;
  }
  h2 {
    margin-bottom: 2px;
    color: var(--gold);
    font-size: var(--size-l);
  }
  span {
    white-space: nowrap;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 var(--s5);
  }
  .actions :global(.button) {
    height: auto;
    min-height: var(--tap);
    white-space: normal;
  }
  .text-button {
    justify-content: center;
    min-width: var(--tap);
  }
  .text-button:disabled {
    opacity: 0.5;
  }
  /* On a small phone the buttons share the heading's row, and leave the board its room. */
  @media (orientation: portrait) and (height < 740px) {
    .coach {
      display: grid;
      grid-template-columns: minmax(35%, 1fr) auto;
      align-content: start;
      min-height: 6.75rem;
      padding-top: 2px;
      font-size: var(--size-s);
    }
    .said {
      display: contents;
    }
    p,
    .actions,
    .coach > :global(.problem) {
      grid-column: 1 / -1;
    }
    .spread {
      min-height: var(--tap);
    }
    h2 {
      font: 600 var(--size-m) / 1.1 var(--font-ui);
    }
    span {
      display: none;
    }
    .coach:not(.finished) .actions {
      grid-area: 1 / 2;
      gap: 0 var(--s2);
    }
  }
  @media (orientation: landscape) {
    .coach {
      gap: var(--s2);
      width: clamp(min(12rem, 42vw), 25vw, 22rem);
      overflow-y: auto;
      border-right: 3px solid var(--gold-deep);
      border-bottom: 0;
    }
    .wrong {
      border-color: var(--danger);
    }
  }
  @media (orientation: landscape) and (height >= 600px) {
    .coach {
      justify-content: center;
      padding: var(--s5);
      font-size: 1.125rem;
      line-height: 1.4;
    }
    .said {
      flex: none;
      min-height: 15rem;
    }
    p {
      margin-top: var(--s3);
    }
  }
</style>
