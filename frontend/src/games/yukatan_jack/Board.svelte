<script lang="ts">
  import { untrack } from "svelte";
  import Art from "../../table/Art.svelte";
  import type { BoardProps, Step, Tempo } from "../../table/contract";
  import Dialog from "../../table/Dialog.svelte";
  import { lead } from "../../table/focus";
  import Hint from "../../table/Hint.svelte";
  import { dismissHint } from "../../table/hints";
  import { reducedMotion } from "../../table/motion";
  import Wall from "./art/Wall.svelte";
  import "./board.css";
  import Call from "./Call.svelte";
  import { Choices } from "./choices.svelte";
  import Carrying from "./desk/Carrying.svelte";
  import Controls from "./desk/Controls.svelte";
  import Counts from "./desk/Counts.svelte";
  import Tally from "./desk/Tally.svelte";
  import Gems from "./Gems.svelte";
  import { lineOf } from "./line";
  import Path from "./path/Path.svelte";
  import Pawn from "./path/Pawn.svelte";
  import { spotsOf, type Spot } from "./path/spots";
  import Strip from "./path/Strip.svelte";
  import { press } from "./press";
  import { Stage } from "./stage.svelte";
  import { middleAim } from "./throw/aim";
  import Aiming from "./throw/Aiming.svelte";
  import Practice from "./throw/Practice.svelte";
  import Range from "./throw/Range.svelte";
  import Trap from "./Trap.svelte";
  import type { Jack } from "./types";
  import type { Action, Aim, ThrowPrompt } from "./wire";
  import { words } from "./words";

  const props: BoardProps<Jack> = $props();
  const { options, cast, replay, result } = $derived(props);

  const stage = untrack(() => new Stage(props));
  const choices = new Choices();
  export const play = (step: Step<Jack>, tempo: Tempo) => stage.play(step, tempo);

  let board = $state<HTMLElement>();
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  const shape = $derived(width < Math.max(540, height * 1.1) ? "tall" : height < 520 ? "short" : "wide");
  const compact = $derived(shape !== "wide");

  const view = $derived(stage.shown);
  const prompt = $derived(stage.ended ? null : props.prompt);
  const mine = $derived(cast.you !== null && view.turn === cast.you);
  const best = $derived((stage.ended && props.note?.run?.best.landed) || []);
  const spots = $derived(spotsOf(view, view.jack === cast.you ? [] : choices.draft, best));
  const hint = $derived(
    prompt?.kind ?? (cast.you === view.jack && view.phase === "arrange" && view.run < 3 ? "wait" : null),
  );
  const missile = $derived(options.boulder ? "boulder" : "card");

  let byKey = $state(false);
  let practising = $state(false);
  let chosenAim = $state.raw<Aim | null>(null);
  /** The last throw's prompt, kept so that the range stays up while the throw is on its way. */
  let offer = $state.raw<ThrowPrompt | null>(null);
  const aim = $derived(chosenAim ?? (offer ? middleAim(offer) : { angle: 0, power: 0 }));
  const aiming = $derived(mine && view.phase === "throw" ? offer : null);
  const scene = $derived((stage.flight.thrown ?? aiming)?.scene);

  const run = $derived(view.run);
  const kicker = $derived.by(() => {
    if (result && stage.ended) return words.call.lastRun;
    return cast.you === null
      ? words.call.run(run, cast.names[view.jack])
      : words.call.role(run, cast.you === view.jack);
  });
  const moment = $derived([run, view.phase, view.position].join());
  $effect.pre(() => {
    void moment;
    choices.reset();
  });
  // A tap that skips an animation may land on a card, whose answer is stale once it has played.
  $effect.pre(() => {
    void stage.playing;
    choices.reason = "";
  });
  $effect.pre(() => {
    void run;
    choices.draft = [];
  });
  $effect.pre(() => {
    if (prompt?.kind === "throw") offer = prompt;
    if (prompt?.kind === "arrange" && !choices.draft.length) untrack(() => choices.deal(prompt));
  });

  function act(action: Action) {
    if (prompt?.kind !== action.kind) return;
    if (action.kind === "arrange") choices.sealed();
    dismissHint(`jack.${action.kind}`);
    choices.reason = "";
    props.act(action);
  }

  function onpress(spot: Spot, key: boolean) {
    byKey = key;
    press(spot, { prompt, view, boulder: !!options.boulder, choices, act });
  }

  const onthrow = (aim: Aim | null) => act({ kind: "throw", aim });
</script>

<div
  class={["jack-board", shape, { aiming }]}
  data-shape={shape}
  bind:this={board}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="scenery">
    <Wall
      furnished={shape === "wide" || (shape === "tall" && !!scene && missile === "card")}
      columns={!scene}
    />
  </div>
  <div class="call-area">
    <Call
      {kicker}
      line={lineOf(stage, choices, cast, replay)}
      reason={stage.playing ? "" : choices.reason}
      quiet={stage.playing}
      {shape}
    />
  </div>
  <div class="tally-area"><Tally {view} {cast} badge={props.badge} {compact} /></div>

  <div class="hall">
    <div class={["path-area", { offstage: scene }]}>
      <Path
        {spots}
        {run}
        {choices}
        {onpress}
        snake={shape === "tall"}
        task={prompt?.kind === "arrange" || prompt?.kind === "reveal" ? prompt.kind : null}
        over={!!stage.ended}
        position={view.position}
      >
        {#snippet children(layout)}
          {#key run}
            <Pawn {layout} position={view.position} fallen={stage.dying || !!stage.ended?.death} />
          {/key}
        {/snippet}
      </Path>
    </div>
    {#if scene}
      <div class="throw-area">
        <div class="range-area">
          <Range
            {scene}
            {missile}
            flight={stage.flight}
            prompt={prompt && aiming}
            bind:aim={() => aim, (next) => (chosenAim = next)}
            {onthrow}
            onrefuse={(reason) => (choices.reason = reason)}
          />
        </div>
        {#if shape !== "short"}<Strip {spots} position={view.position} />{/if}
      </div>
    {/if}
    {#if stage.trap}<Trap {...stage.trap} />{/if}
  </div>

  {#if hint}
    <div class="hint-area"><Hint id="jack.{hint}" text={words.hints[hint]} /></div>
  {/if}

  {#if result && !replay}
    <section class="ending-area" tabindex="-1" {@attach lead(true)}>{@render props.ending()}</section>
  {:else}
    <div class="controls-area">
      {#if aiming}
        <Aiming
          prompt={aiming}
          ready={!!prompt}
          bind:aim={() => aim, (next) => (chosenAim = next)}
          {onthrow}
        />
      {:else}
        <Controls {stage} {prompt} {choices} {replay} {byKey} {act} you={cast.you} {best} />
      {/if}
    </div>
    <div class="facts">
      {#if !stage.ended}
        <Carrying count={view.carrying} {compact} />
        <div class="counts-area"><Counts unseen={view.unseen} {compact} /></div>
      {:else if !compact}
        <div class="counts-area panel">{@render props.log()}</div>
      {/if}
      {#if !replay}
        <button class="tool practise" onclick={() => (practising = true)}>
          <Art name="target" width="22" height="22" />{compact
            ? words.throw.practise
            : words.throw.practiseLong}
        </button>
      {/if}
    </div>
  {/if}

  {#if stage.gems && board && !reducedMotion.current}
    {#key stage.gems}<Gems gems={stage.gems} {board} />{/key}
  {/if}
</div>

<Dialog title={words.throw.range} wide bind:open={practising}>
  <Practice {missile} bind:aim={chosenAim} />
  <p class="gold" role="status">{props.prompt ? words.throw.yourTurn : ""}</p>
</Dialog>

<style>
  [role="status"] {
    margin-top: var(--s2);
    text-align: center;
  }
</style>
