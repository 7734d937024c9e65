<!-- The buttons for whatever the player does next, apart from the throw. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import Art from "../../../kit/Art.svelte";
  import type { Seat } from "../../../kit/contract";
  import { takeFocus } from "../../../kit/focus";
  import { guard } from "../../../kit/guard";
  import type { Submitter } from "../../../kit/submitter.svelte";
  import type { Input } from "../input/input.svelte";
  import type { Animator } from "../board/animator.svelte";
  import type { Action, Prompt } from "../wire";
  import Hand from "./Hand.svelte";
  import Legend from "./Legend.svelte";
  import Routes from "./Routes.svelte";
  import { expectSlowRepeat } from "../../../kit/presses";
  import { outcomeOf } from "../board/status";
  import { randomPath } from "../input/random-path";

  interface Props {
    animator: Animator;
    prompt: Prompt | null;
    input: Input;
    you: Seat | null;
    replay: boolean;
    best: number[];
    /** The steps of a suggested move. */
    suggested: number | null;
    /** The last card to reveal was chosen by a key, so the focus moves on to the button. */
    byKey: boolean;
    submitter: Submitter<Action>;
  }
  let { animator, prompt, input, you, replay, best, suggested, byKey, submitter }: Props = $props();

  const { buttons, why } = words;
  const view = $derived(animator.shown);
  const task = $derived(you !== null && view.turn === you && !animator.playing ? view.phase : null);
  const missing = $derived((prompt?.kind === "reveal" ? prompt.count : 2) - input.picked.length);
  const ready = $derived(prompt?.kind === "reveal" && !!prompt.suggested);
  const previous = $derived(prompt?.kind === "arrange" ? prompt.previous : null);

  function shuffle() {
    if (prompt?.kind === "arrange") input.layAs(randomPath(prompt));
  }

  function repeat() {
    if (previous) input.layAs(previous);
    else if (prompt) input.reason = why.noPrevious;
  }

  function reveal() {
    if (missing) input.reason = why.chooseTwo;
    else submitter.submit({ kind: "reveal", spaces: input.picked });
  }
</script>

{#if animator.ended}
  <div class="stack">
    {#if replay}
      <Routes run={animator.ended} {best} />
    {:else}
      <p class="outcome" role="status">{outcomeOf(animator.ended, animator.view, you)}</p>
    {/if}
    {#if !replay && animator.view.phase !== "over"}
      <button
        class="button primary"
        onclick={() => (expectSlowRepeat(), animator.moveOn())}
        {@attach guard}
        {@attach takeFocus(true)}
      >
        {you === null ? buttons.nextWatching : buttons.next({ youAreJack: you === animator.view.jack })}
      </button>
    {/if}
  </div>
{:else if task === "arrange"}
  <div class="stack" {@attach guard}>
    <div class="pair">
      <button class="button" aria-disabled={!prompt} onclick={shuffle}>
        <Art name="icon-shuffle" width="18" height="18" />{buttons.shuffle}
      </button>
      <button class="button" aria-disabled={!previous} onclick={repeat}>{buttons.previous}</button>
    </div>
    <button
      class="button primary"
      aria-disabled={!prompt}
      onclick={() => submitter.submit({ kind: "arrange", suits: input.suits })}
    >
      {buttons.seal}
    </button>
  </div>
{:else if task === "reveal"}
  <div class="stack">
    <Legend />
    <button
      class="button primary"
      aria-disabled={!prompt || missing > 0}
      onclick={reveal}
      {@attach takeFocus((byKey || ready) && !missing)}
    >
      {missing ? buttons.choose({ count: missing }) : buttons.turnUp}
    </button>
  </div>
{:else}
  <Hand
    {view}
    {input}
    steps={prompt?.kind === "move" ? prompt.steps : []}
    {suggested}
    mine={you === view.jack}
    onmove={(steps) => submitter.choose({ kind: "move", steps })}
  />
{/if}

<style>
  .stack {
    display: grid;
    align-content: center;
    gap: clamp(4px, 8cqh, 1em);
    max-width: 30em;
    height: 100%;
    margin: auto;
  }
  .outcome {
    font-size: clamp(12px, 15cqh, 1em);
    line-height: 1.15;
    text-align: center;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
  }
  .button {
    height: clamp(var(--tap), 40cqh, 4em);
    padding: 0 var(--s2);
    font-size: 0.875em;
    letter-spacing: 0.07em;
    line-height: 1.1;
    white-space: normal;
  }
</style>
