<!-- The buttons for whatever the player does next, apart from the throw. -->
<script lang="ts">
  import Art from "../../../table/Art.svelte";
  import type { Seat } from "../../../table/contract";
  import { firstClick } from "../../../table/clicks";
  import { lead } from "../../../table/focus";
  import type { Choices } from "../choices.svelte";
  import type { Stage } from "../stage.svelte";
  import type { Action, Prompt } from "../wire";
  import { words } from "../words";
  import Hand from "./Hand.svelte";
  import Legend from "./Legend.svelte";
  import Routes from "./Routes.svelte";

  interface Props {
    stage: Stage;
    prompt: Prompt | null;
    choices: Choices;
    you: Seat | null;
    replay: boolean;
    best: number[];
    /** The last card to reveal was chosen by a key, so the focus moves on to the button. */
    byKey: boolean;
    act(action: Action): void;
  }
  let { stage, prompt, choices, you, replay, best, byKey, act }: Props = $props();

  const { desk, why } = words;
  const view = $derived(stage.shown);
  const task = $derived(you !== null && view.turn === you && !stage.playing ? view.phase : null);
  const missing = $derived((prompt?.kind === "reveal" ? prompt.count : 2) - choices.picked.length);
  const previous = $derived(prompt?.kind === "arrange" ? prompt.previous : null);

  function repeat() {
    if (previous) choices.layAs(previous);
    else if (prompt) choices.reason = why.noPrevious;
  }

  function reveal() {
    if (missing) choices.reason = why.chooseTwo;
    else act({ kind: "reveal", spaces: choices.picked });
  }
</script>

{#if stage.ended}
  <div class="stack">
    <Routes run={stage.ended} {best} />
    {#if !replay && stage.view.phase !== "over"}
      <button class="button primary" onclick={firstClick(() => stage.moveOn())} {@attach lead(true)}>
        {you === null ? desk.nextWatching : desk.next(you === stage.view.jack)}
      </button>
    {/if}
  </div>
{:else if task === "arrange"}
  <div class="stack">
    <div class="pair">
      <button class="button" onclick={() => prompt && choices.shuffle()}>
        <Art name="icon-shuffle" width="18" height="18" />{desk.shuffle}
      </button>
      <button class="button" aria-disabled={!previous} onclick={repeat}>{desk.previous}</button>
    </div>
    <button class="button primary" onclick={firstClick(() => act({ kind: "arrange", suits: choices.suits }))}>
      {desk.seal}
    </button>
  </div>
{:else if task === "reveal"}
  <div class="stack">
    <Legend />
    <button
      class="button primary"
      aria-disabled={missing > 0}
      onclick={reveal}
      {@attach lead(byKey && !missing)}
    >
      {missing ? desk.choose(missing) : desk.turnUp}
    </button>
  </div>
{:else}
  <Hand
    {view}
    {choices}
    steps={prompt?.kind === "move" ? prompt.steps : []}
    mine={you === view.jack}
    onmove={(steps) => act({ kind: "move", steps })}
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
  }
</style>
