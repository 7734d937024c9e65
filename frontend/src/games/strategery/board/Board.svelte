<script lang="ts">
  import { tick, untrack } from "svelte";
  import words from "messages:strategery/table";
  import type { BoardProps, Step, Timing } from "../../../kit/contract";
  import { busyElsewhere, focus } from "../../../kit/focus";
  import Hint from "../../../kit/Hint.svelte";
  import { dismissHint } from "../../../kit/hints";
  import { isBoardKey } from "../../../kit/keys";
  import { other, person } from "../../../kit/seats";
  import { Submitter } from "../../../kit/submitter.svelte";
  import type { Strategery } from "../types";
  import type { Action, Prompt, View } from "../wire";
  import Arrow from "./Arrow.svelte";
  import StatusLine from "./StatusLine.svelte";
  import { Input, type Context } from "../input/input.svelte";
  import { Dragging } from "../input/dragging.svelte";
  import FlyingCards from "./FlyingCards.svelte";
  import Frame from "./Frame.svelte";
  import Hand from "./Hand.svelte";
  import { previewAttack } from "./labels";
  import { SetupInput } from "../input/setup-input.svelte";
  import Layout, { handRoom, isShort, shapeOf } from "./Layout.svelte";
  import Legend from "./Legend.svelte";
  import { MoveInput } from "../input/move-input.svelte";
  import InfoPanel from "./InfoPanel.svelte";
  import Pieces from "./Pieces.svelte";
  import Piles from "./Piles.svelte";
  import { PlaceInput } from "../input/place-input.svelte";
  import PlayerPanel from "./PlayerPanel.svelte";
  import { prepare, withRow } from "../input/suggestion";
  import Squares from "./Squares.svelte";
  import { handOf, Animator } from "./animator.svelte";

  let {
    perspective,
    view,
    prompt,
    promptKey,
    confirming,
    waiting,
    result,
    replay,
    lesson,
    suggestion,
    act,
    badge,
    log,
    ending,
  }: BoardProps<Strategery> = $props();

  const QUIET_WARNING = 20;

  let root: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let pointed = $state<string | null>(null);

  const locate = (id: string) => root.querySelector<HTMLElement>(`[data-id="${id}"]`);
  const animator = new Animator(locate);
  const dragging = new Dragging(() => input);

  export const play = (step: Step<Strategery>, timing: Timing) => animator.play(step, timing);

  function send(action: Action) {
    // The piece sets off at once. If the move is refused, the prompt returns and so does the piece.
    if (action.kind === "move") animator.slide = action;
    if (action.kind === "place") dragging.linger();
    // Passing teaches nothing about placing.
    if (action.kind !== "pass") dismissHint(`strategery.${action.kind}`);
    act(action);
  }

  const submitter = new Submitter({ confirming: () => confirming, send });
  const openKey = $derived(prompt && promptKey);
  $effect.pre(() => submitter.show(openKey));

  /** The squares of the move that waits to be confirmed. */
  const chosen = $derived.by(() => {
    const action = submitter.chosen;
    if (action?.kind === "place") return { from: action.square, to: action.square };
    return action?.kind === "move" ? action : null;
  });

  function cancel() {
    const back = input.held ?? input.start;
    submitter.cancel();
    input.release();
    if (back) context.focus(back);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "Escape" && isBoardKey(event) && !submitter.chosen) input.release();
  }

  const context: Context = {
    get view() {
      return view;
    },
    get perspective() {
      return perspective;
    },
    act: (action) => (action.kind === "setup" ? submitter.submit(action) : submitter.choose(action)),
    cancel: () => submitter.cancel(),
    focus: (id) => void tick().then(() => focus(locate(id))),
  };

  // A half-laid row outlasts its prompt, which lapses whenever the other seat's step plays.
  let setupInput: SetupInput | undefined;
  function choose(open: Prompt | null): Input {
    if (open?.kind === "move") return new MoveInput(context, open.moves);
    if (open?.kind === "place") return new PlaceInput(context, open.places);
    if (open && promptKey && setupInput?.cards.join() !== open.cards.join())
      setupInput = new SetupInput(context, open.cards, promptKey);
    return (toLay && setupInput) || new Input(context);
  }
  const toLay = $derived(view.phase === "setup" && perspective.you !== null && waiting[perspective.you]);
  // Deriving these first means that only a real change of prompt or view starts things afresh.
  const asked = $derived(prompt);
  const current = $derived(view);
  const input = $derived(choose(asked));

  // A step that has played, or a prompt that has come back, ends every animation and drag.
  $effect.pre(() => {
    void [current, input];
    untrack(() => {
      if (!prompt && !animator.early && !replay) return;
      animator.reset();
      if (view.phase !== "setup") dragging.end();
    });
  });

  // Focus goes to where the next action is, unless it is on one already, or the player is typing or reading.
  const over = $derived(result !== null && perspective.you !== null);
  $effect(() => {
    const { start } = input;
    const focused = document.activeElement as HTMLElement | null;
    if (!start && !over) return;
    const placed = untrack(() => input.sources).includes(focused?.dataset.id ?? "");
    if (!placed && !busyElsewhere()) context.focus(start ?? "ending");
  });

  // The prompt's own changes are left out, so that a row is not laid again over the player's changes.
  $effect(() => {
    const action = suggestion;
    if (action) untrack(() => prompt && (submitter.cancel(), prepare(action, input, view)));
  });

  const shown = $derived.by((): View => {
    if (replay && suggestion?.kind === "setup") return withRow(view, perspective.near, suggestion.cards);
    if (animator.early || !(input instanceof SetupInput)) return animator.early ?? view;
    const board = { ...view.board };
    for (const [square, card] of Object.entries(input.row)) {
      if (card) board[square] = { owner: perspective.near, card, threes: [], value: null };
    }
    return { ...view, board };
  });

  const shape = $derived(shapeOf(width, height));
  const short = $derived(isShort(shape, height));
  const roomy = $derived(shape === "roomy");
  const hand = $derived(shown.hand ?? shown.open_hands?.[perspective.near]);
  const preview = $derived(
    [chosen?.to ?? null, dragging.over, pointed, ...Object.keys(input.targets)]
      .map((square) => previewAttack(square, view, input))
      .find(Boolean),
  );
  const made = $derived.by(() => {
    const { lastAttack, currentAttack } = animator;
    const { last } = shown;
    return (
      currentAttack ??
      (last?.outcome && last.from === lastAttack?.from && last.to === lastAttack.to ? lastAttack : null)
    );
  });
</script>

<svelte:window {onkeydown} />

{#snippet player(seat: 0 | 1, holding: boolean)}
  <PlayerPanel {seat} view={shown} {perspective} active={waiting[seat]} {roomy} {holding} {badge} />
{/snippet}

<div class="strategery" bind:this={root} bind:clientWidth={width} bind:clientHeight={height}>
  <!-- Built once the size is known, since laying it out twice is slow on a phone. -->
  {#if width}<Layout {shape} {short}>
      {#snippet far()}{@render player(other(perspective.near), true)}{/snippet}
      {#snippet near()}{@render player(perspective.near, !hand)}{/snippet}
      {#snippet piles()}<Piles view={shown} roomy={roomy || shape === "tall"} narrow={short} />{/snippet}

      {#snippet board()}
        <Frame near={perspective.near}>
          <Squares
            view={shown}
            {perspective}
            {input}
            {animator}
            {dragging}
            onpoint={(square) => (pointed = square)}
          />
          {#if shown.last && !animator.slide && !chosen}
            {const { from, to, outcome } = $derived(shown.last)}
            <Arrow
              kind={outcome && outcome !== "wins" ? "fell" : "last"}
              {from}
              {to}
              near={perspective.near}
            />
          {/if}
          <Pieces
            board={shown.board}
            near={perspective.near}
            winner={result?.winner}
            {input}
            {animator}
            {dragging}
          />
          {#if chosen}<Arrow kind="chosen" from={chosen.from} to={chosen.to} near={perspective.near} />{/if}
          {#if toLay}<div class="middle"><Hint id="strategery.setup" text={words.hint.setup} /></div>{/if}
          {#if suggestion?.kind === "move"}
            <Arrow kind="better" from={suggestion.from} to={suggestion.to} near={perspective.near} />
          {:else if suggestion?.kind === "place"}
            <Arrow kind="better" from={suggestion.square} to={suggestion.square} near={perspective.near} />
          {/if}
        </Frame>
      {/snippet}

      {#snippet controls()}
        {#if result && !replay}
          <section tabindex="-1" data-id="ending">{@render ending()}</section>
        {:else}
          {#if shown.quiet_limit - shown.quiet <= QUIET_WARNING}
            <p class="quiet" role="status">
              {words.quietWarning({ count: shown.quiet, limit: shown.quiet_limit })}
            </p>
          {/if}
          {#if !replay}<StatusLine
              {view}
              {perspective}
              {waiting}
              {input}
              {submitter}
              {cancel}
              {lesson}
            />{/if}
          {#if hand}
            <div class="hand" data-id={handOf(perspective.near)}>
              <Hand
                cards={hand}
                label={words.hand.label(person(perspective.near, perspective))}
                suggested={suggestion?.kind === "place" ? suggestion.card : null}
                {input}
                {dragging}
                flying={animator.flyingCards.map((flyingCard) => flyingCard.card)}
                least={Math.max(52, height * (roomy ? 0.15 : 0.11))}
                most={handRoom(shape, height)}
              />
            </div>
          {/if}
        {/if}
      {/snippet}

      {#snippet info()}
        {#if roomy || (!replay && view.phase !== "setup" && !(result && height < 700))}<InfoPanel
            {preview}
            {made}
            asked={prompt?.kind}
            {perspective}
            {roomy}
          />{/if}
      {/snippet}

      {#snippet aside()}
        {#if height > 700}<Legend />{/if}
        <div class="panel moves">
          <h2 class="caps">{words.logTitle}</h2>
          <div>{@render log()}</div>
        </div>
      {/snippet}
    </Layout>{/if}
  <FlyingCards flyingCards={animator.flyingCards} />
</div>

<style>
  .strategery {
    height: 100%;
    overflow: clip;
    background: radial-gradient(ellipse at 50% 45%, #14503a, var(--ground) 72%);
  }
  .strategery :global(.card) {
    row-gap: calc(var(--w) * 0.06);
    forced-color-adjust: none;
  }
  section {
    margin-block: min(1cqh - 2px, var(--s2));
  }
  .quiet {
    padding: 2px var(--s2);
    background: var(--gold);
    color: var(--ink);
    font-size: var(--size-s);
    font-weight: 600;
    text-align: center;
  }
  .hand {
    padding: min(1cqh - 2px, 10px) 0 var(--s1);
  }
  .middle {
    position: absolute;
    z-index: 5;
    inset: 25% max(-8px, min(4%, 50% - 140px));
    display: grid;
    place-content: center;
    pointer-events: none;
  }
  .moves {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
