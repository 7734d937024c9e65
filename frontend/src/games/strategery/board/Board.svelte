<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { BoardProps, Step, Tempo } from "../../../table/contract";
  import { busyElsewhere, focus } from "../../../table/focus";
  import Hint from "../../../table/Hint.svelte";
  import { dismissHint } from "../../../table/hints";
  import { other, who } from "../../../table/seats";
  import type { Strategery } from "../shapes";
  import type { Action, Prompt, View } from "../wire";
  import { words } from "../words";
  import Arrow from "./Arrow.svelte";
  import Call from "./Call.svelte";
  import { Choice, type Context } from "./choice.svelte";
  import { Dragging } from "./dragging.svelte";
  import Flights from "./Flights.svelte";
  import Frame from "./Frame.svelte";
  import Hand from "./Hand.svelte";
  import { weigh } from "./labels";
  import { Laying } from "./laying.svelte";
  import Layout, { shapeOf } from "./Layout.svelte";
  import Marks from "./Marks.svelte";
  import { Moving } from "./moving.svelte";
  import News from "./News.svelte";
  import Pieces from "./Pieces.svelte";
  import Piles from "./Piles.svelte";
  import { Placing } from "./placing.svelte";
  import Player from "./Player.svelte";
  import Squares from "./Squares.svelte";
  import { handOf, Stage } from "./stage.svelte";

  let { cast, view, prompt, waiting, result, replay, note, act, badge, log, ending }: BoardProps<Strategery> =
    $props();

  let root: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let pointed = $state<string | null>(null);

  const locate = (id: string) => root.querySelector<HTMLElement>(`[data-id="${id}"]`);
  const stage = new Stage(locate);
  const dragging = new Dragging(() => choice);

  export const play = (step: Step<Strategery>, tempo: Tempo) => stage.play(step, tempo);

  const table: Context = {
    get view() {
      return view;
    },
    get cast() {
      return cast;
    },
    act(action: Action) {
      // The piece sets off at once. If the move is refused, the prompt returns and so does the piece.
      if (action.kind === "move") stage.slide = action;
      if (action.kind === "place") dragging.linger();
      // Passing teaches nothing about placing.
      if (action.kind !== "pass") dismissHint(`strategery.${action.kind}`);
      act(action);
    },
    focus: (id) => void tick().then(() => focus(locate(id))),
  };

  // A half-laid row outlasts its prompt, which lapses whenever the other seat's step plays.
  let laying: Laying | undefined;
  function choose(open: Prompt | null): Choice {
    if (open?.kind === "move") return new Moving(table, open.moves);
    if (open?.kind === "place") return new Placing(table, open.places);
    if (open && laying?.cards.join() !== open.cards.join()) laying = new Laying(table, open.cards);
    return (toLay && laying) || new Choice(table);
  }
  const toLay = $derived(view.phase === "setup" && cast.you !== null && waiting[cast.you]);
  // Deriving these first means that only a real change of prompt or view starts things afresh.
  const asked = $derived(prompt);
  const current = $derived(view);
  const choice = $derived(choose(asked));

  // A step that has played, or a prompt that has come back, leaves nothing in the air.
  $effect.pre(() => {
    void [current, choice];
    untrack(() => {
      if (!prompt && !stage.early && !replay) return;
      stage.reset();
      if (view.phase !== "setup") dragging.end();
    });
  });

  // Focus goes to where the next action is, unless it is on one already, or the player is typing or reading.
  const over = $derived(result !== null && cast.you !== null);
  $effect(() => {
    const { start } = choice;
    const focused = document.activeElement as HTMLElement | null;
    if (!start && !over) return;
    const placed = untrack(() => choice.sources).includes(focused?.dataset.id ?? "");
    if (!placed && !busyElsewhere()) table.focus(start ?? "ending");
  });

  const shown = $derived.by((): View => {
    if (stage.early || !(choice instanceof Laying)) return stage.early ?? view;
    const board = { ...view.board };
    for (const [square, card] of Object.entries(choice.row)) {
      if (card) board[square] = { owner: cast.near, card, threes: [], value: null };
    }
    return { ...view, board };
  });

  const shape = $derived(shapeOf(width, height));
  const roomy = $derived(shape === "roomy");
  const hand = $derived(shown.hand ?? shown.open_hands?.[cast.near]);
  const weighed = $derived(
    [dragging.over, pointed, ...Object.keys(choice.targets)]
      .map((square) => weigh(square, view, choice))
      .find(Boolean),
  );
  const made = $derived.by(() => {
    const { lastAttack, clash } = stage;
    const { last } = shown;
    return (
      clash ??
      (last?.outcome && last.from === lastAttack?.from && last.to === lastAttack.to ? lastAttack : null)
    );
  });
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && choice.release()} />

{#snippet player(seat: 0 | 1, holding: boolean)}
  <Player {seat} view={shown} {cast} active={waiting[seat]} {roomy} {holding} {badge} />
{/snippet}

<div class="strategery" bind:this={root} bind:clientWidth={width} bind:clientHeight={height}>
  <Layout {shape}>
    {#snippet far()}{@render player(other(cast.near), true)}{/snippet}
    {#snippet near()}{@render player(cast.near, !hand)}{/snippet}
    {#snippet piles()}<Piles view={shown} roomy={roomy || shape === "tall"} />{/snippet}

    {#snippet board()}
      <Frame near={cast.near}>
        <Squares view={shown} {cast} {choice} {stage} {dragging} onpoint={(square) => (pointed = square)} />
        {#if shown.last && !stage.slide}
          {const { from, to, outcome } = $derived(shown.last)}
          <Arrow kind={outcome && outcome !== "wins" ? "fell" : "last"} {from} {to} near={cast.near} />
        {/if}
        <Pieces board={shown.board} near={cast.near} winner={result?.winner} {choice} {stage} {dragging} />
        {#if toLay}<div class="middle"><Hint id="strategery.setup" text={words.hint.setup} /></div>{/if}
        {#if note?.better.kind === "move"}
          <Arrow kind="better" from={note.better.from} to={note.better.to} near={cast.near} />
        {:else if note?.better.kind === "place"}
          <Arrow kind="better" from={note.better.square} to={note.better.square} near={cast.near} />
        {/if}
      </Frame>
    {/snippet}

    {#snippet controls()}
      {#if result && !replay}
        <section tabindex="-1" data-id="ending">{@render ending()}</section>
      {:else}
        {#if !replay}<div class="call"><Call {view} {cast} {waiting} {choice} /></div>{/if}
        {#if hand}
          <div class="hand" data-id={handOf(cast.near)}>
            <Hand
              cards={hand}
              label={words.hand(who(cast.near, cast))}
              {choice}
              {dragging}
              flying={stage.flights.map((flight) => flight.card)}
              least={Math.max(52, height * (roomy ? 0.15 : 0.11))}
              most={height * (shape === "sideways" ? 0.42 : 0.26)}
            />
          </div>
        {/if}
      {/if}
    {/snippet}

    {#snippet news()}
      {#if roomy || (!replay && view.phase !== "setup")}<News
          {weighed}
          {made}
          asked={prompt?.kind}
          {cast}
          {roomy}
        />{/if}
    {/snippet}

    {#snippet aside()}
      {#if height > 700}<Marks />{/if}
      <div class="panel moves">
        <h2 class="caps">{words.moves}</h2>
        <div>{@render log()}</div>
      </div>
    {/snippet}
  </Layout>
  <Flights flights={stage.flights} />
</div>

<style>
  .strategery {
    height: 100%;
    overflow: clip;
    background: radial-gradient(ellipse at 50% 45%, #14503a, var(--ground) 72%);
  }
  .strategery :global(.card) {
    row-gap: calc(var(--w) * 0.06);
  }
  section {
    margin-block: min(1cqh - 2px, var(--s2));
  }
  .call {
    height: 62px;
  }
  .hand {
    padding: min(1cqh - 2px, 10px) 0 var(--s1);
  }
  .middle {
    position: absolute;
    z-index: 5;
    inset: 25% max(-30px, min(4%, 50% - 140px));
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
