<script lang="ts">
  import { tick, untrack } from "svelte";
  import words from "messages:yukatan_jack/table";
  import throwWords from "messages:yukatan_jack/throw";
  import Art from "../../../kit/Art.svelte";
  import type { BoardProps, Step, Timing } from "../../../kit/contract";
  import Dialog from "../../../kit/Dialog.svelte";
  import { takeFocus } from "../../../kit/focus";
  import Hint from "../../../kit/Hint.svelte";
  import { dismissHint } from "../../../kit/hints";
  import { isBoardKey } from "../../../kit/keys";
  import { reducedMotion } from "../../../kit/motion";
  import { Submitter } from "../../../kit/submitter.svelte";
  import Wall from "../art/Wall.svelte";
  import "./board.css";
  import StatusLine from "./StatusLine.svelte";
  import { Input } from "../input/input.svelte";
  import Carrying from "../panels/Carrying.svelte";
  import Confirm from "../panels/Confirm.svelte";
  import Controls from "../panels/Controls.svelte";
  import UnseenCounts from "../panels/UnseenCounts.svelte";
  import Scoreboard from "../panels/Scoreboard.svelte";
  import FlyingGems from "./FlyingGems.svelte";
  import { statusOf } from "./status";
  import Path from "../path/Path.svelte";
  import Pawn from "../path/Pawn.svelte";
  import { spotsOf, trickMarks, type Spot } from "../path/spots";
  import MiniPath from "../path/MiniPath.svelte";
  import { press } from "../input/press";
  import { prepare } from "../input/suggestion";
  import { Animator } from "./animator.svelte";
  import { aimFor, rememberAim } from "../throw/aim";
  import AimControls from "../throw/AimControls.svelte";
  import ThrowingRange from "../throw/ThrowingRange.svelte";
  import ThrowScene from "../throw/ThrowScene.svelte";
  import Trap from "./Trap.svelte";
  import type { Jack, Suit } from "../types";
  import type { Action, Aim, ThrowPrompt } from "../wire";
  import { bestRoute } from "../path/best-route";

  const props: BoardProps<Jack> = $props();
  const { options, perspective, replay, result, suggestion, lesson } = $derived(props);

  const animator = untrack(() => new Animator(props));
  const input = new Input();
  export function play(step: Step<Jack>, timing: Timing) {
    // An aim that a lesson shows becomes the player's own.
    for (const event of step.events)
      if (lesson && event.kind === "thrown" && !event.assisted) rememberAim(event.missile, event.aim);
    return animator.play(step, timing);
  }

  let board = $state<HTMLElement>();
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  const shape = $derived(width < Math.max(540, height * 1.1) ? "tall" : height < 520 ? "short" : "wide");
  const compact = $derived(shape !== "wide");

  const view = $derived(animator.shown);
  const prompt = $derived(animator.ended ? null : props.prompt);
  const openKey = $derived(prompt && props.promptKey);
  const mine = $derived(perspective.you !== null && view.turn === perspective.you);
  /** In a replay, the mistake of the Crypt's that was made in this position. */
  const fault = $derived(replay && suggestion ? props.note?.crypt : null);
  const best = $derived.by(() => {
    if (fault?.kind === "arrange") return fault.route.landed;
    return (animator.ended ? props.note?.run?.best : bestRoute(prompt, input.suits))?.landed ?? [];
  });
  const draft = $derived.by(() => {
    if (!replay || suggestion?.kind !== "arrange") return view.jack === perspective.you ? [] : input.draft;
    const suits = fault?.kind === "arrange" ? ([...fault.path.slice(0, -1)] as Suit[]) : suggestion.suits;
    return suits.map((suit, index) => ({ id: index + 1, suit }));
  });
  const marks = $derived.by(() => {
    if (!replay || suggestion?.kind !== "reveal") return trickMarks(view);
    return { shown: suggestion.spaces, outlined: fault?.kind === "reveal" ? fault.spaces : [] };
  });
  const suggested = $derived(suggestion?.kind === "move" ? suggestion.steps : null);
  const spots = $derived(spotsOf(view, draft, best, suggested, marks));
  const hint = $derived(
    prompt?.kind ??
      (perspective.you === view.jack && view.phase === "arrange" && view.run < 3 ? "wait" : null),
  );
  const missile = $derived(options.boulder ? "boulder" : "card");

  let byKey = $state(false);
  let rangeOpen = $state(false);
  /** The last throw's prompt, kept so that its scene stays up while the throw is on its way. */
  let offer = $state.raw<ThrowPrompt | null>(null);
  const aim = $derived(
    offer ? aimFor(offer) : fault?.kind === "throw" ? fault.prompt.best : { angle: 0, power: 0 },
  );
  const aiming = $derived(mine && view.phase === "throw" ? offer : null);
  const betterAim = $derived(fault?.kind === "throw" ? fault.prompt : null);
  const scene = $derived((animator.throwPlayback.thrown ?? aiming ?? betterAim)?.scene);

  const run = $derived(view.run);
  const kicker = $derived.by(() => {
    if (lesson) return "";
    if (result && animator.ended) return words.status.lastRun;
    return perspective.you === null
      ? words.status.whoIsJack({ run, name: perspective.names[view.jack] })
      : words.status.yourRole({ run, youAreJack: perspective.you === view.jack });
  });
  const moment = $derived([run, view.phase, view.position].join());
  $effect.pre(() => {
    void moment;
    input.reset();
  });
  // A tap that skips an animation may land on a card. Its refusal is outdated once the animation ends.
  $effect.pre(() => {
    void animator.playing;
    input.reason = "";
  });
  $effect.pre(() => {
    void run;
    input.draft = [];
  });
  $effect.pre(() => {
    if (prompt?.kind === "throw") offer = prompt;
    if (prompt?.kind === "reveal" && prompt.suggested && !untrack(() => input.picked.length))
      input.picked = prompt.suggested;
    if (prompt?.kind === "arrange" && openKey && !input.draft.length)
      untrack(() => input.deal(prompt, openKey, lesson ? prompt.previous : null));
  });

  function send(action: Action) {
    if (prompt?.kind !== action.kind) return;
    dismissHint(`jack.${action.kind}`);
    input.reason = "";
    props.act(action);
  }

  const submitter = new Submitter({ confirming: () => props.confirming, send });
  $effect.pre(() => submitter.show(openKey));

  async function suggest(action: Action) {
    // A hint that is asked for at the end of a run is about the next one.
    animator.moveOn();
    await tick();
    if (action.kind !== prompt?.kind) return;
    submitter.cancel();
    if (action.kind === "throw" && action.aim) rememberAim(missile, action.aim);
    prepare(action, input, view.position);
  }
  $effect(() => {
    if (suggestion && !replay) untrack(() => void suggest(suggestion));
  });

  function onpress(spot: Spot, key: boolean) {
    byKey = key;
    press(spot, { prompt, view, boulder: !!options.boulder, input });
  }

  // The Throw button comes after aiming, so it is a confirmation in itself.
  const onthrow = (aim: Aim | null) => submitter[aim ? "submit" : "choose"]({ kind: "throw", aim });

  function onkeydown(event: KeyboardEvent) {
    if (!isBoardKey(event)) return;
    const steps = Number(event.key);
    if (event.key === "Escape") input.reset();
    else if (prompt?.kind === "move" && prompt.steps.includes(steps))
      submitter.choose({ kind: "move", steps });
  }
</script>

<svelte:window {onkeydown} />

<div
  class={["jack-board", shape, { aiming, replay, lesson }]}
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
  <div class="status-area">
    <StatusLine
      {kicker}
      line={statusOf(animator, input, perspective, { replay, prompt, lesson })}
      reason={animator.playing || (lesson && !prompt) ? "" : input.reason}
      quiet={animator.playing}
      {shape}
    />
  </div>
  {#if !lesson}
    <div class="scoreboard-area">
      <Scoreboard {view} {perspective} badge={props.badge} {compact} headStart={options.head_start} />
    </div>
  {/if}

  <div class="play-area">
    <div class={["path-area", { offstage: scene }]}>
      <Path
        {spots}
        {run}
        {input}
        {onpress}
        pointed={submitter.chosen?.kind === "move" ? submitter.chosen.steps : input.pointed}
        snake={shape === "tall"}
        task={prompt?.kind === "arrange" || prompt?.kind === "reveal" ? prompt.kind : null}
        focused={!(prompt?.kind === "reveal" && prompt.suggested)}
        over={!!animator.ended}
        position={view.position}
      >
        {#snippet children(layout)}
          {#key run}
            <Pawn {layout} position={view.position} fallen={animator.dying || !!animator.ended?.death} />
          {/key}
        {/snippet}
      </Path>
    </div>
    {#if scene}
      <div class="throw-area">
        <div class="range-area" inert={replay}>
          <ThrowScene
            {scene}
            {missile}
            throwPlayback={animator.throwPlayback}
            prompt={betterAim ?? (prompt && aiming)}
            bind:aim={() => aim, (next) => (rememberAim(missile, next), submitter.cancel())}
            onthrow={(aim) => submitter.choose({ kind: "throw", aim })}
            onrefuse={(reason) => (input.reason = reason)}
          />
        </div>
        {#if shape !== "short" && height > 440}<MiniPath {spots} position={view.position} />{/if}
      </div>
    {/if}
    {#if animator.trap}<Trap {...animator.trap} />{/if}
  </div>

  {#if hint}
    <div class="hint-area">
      <Hint
        id="jack.{hint}"
        text={hint === "throw" ? words.hints.throw(offer?.best ?? aim) : words.hints[hint]}
      />
    </div>
  {/if}

  {#if result && !replay}
    <section class="ending-area" tabindex="-1" {@attach takeFocus(true)}>{@render props.ending()}</section>
  {:else}
    <div class="controls-area">
      {#if submitter.chosen}
        {#key submitter.chosen}<Confirm {submitter} position={view.position} />{/key}
      {:else if aiming}
        <AimControls
          prompt={aiming}
          ready={!!prompt}
          bind:aim={() => aim, (next) => rememberAim(missile, next)}
          {onthrow}
        />
      {:else if !lesson || prompt || animator.playing}
        <Controls
          {animator}
          {prompt}
          {input}
          {replay}
          {byKey}
          {submitter}
          you={perspective.you}
          {best}
          {suggested}
        />
      {/if}
    </div>
    <div class="facts">
      {#if !animator.ended}
        <Carrying count={view.carrying} {compact} />
        <div class="counts-area"><UnseenCounts unseen={view.unseen} {compact} /></div>
      {:else if !compact && !lesson}
        <div class="counts-area panel">{@render props.log()}</div>
      {/if}
      {#if animator.ended && props.openDossier}
        <button class="tool" onclick={props.openDossier}>
          <Art name="icon-eye" />{words.buttons.dossier}
        </button>
      {/if}
      {#if !replay}
        <button class="tool open-range" onclick={() => (rangeOpen = true)}>
          <Art name="target" width="22" height="22" />{compact
            ? words.buttons.range
            : words.buttons.rangeLong}
        </button>
      {/if}
    </div>
  {/if}

  {#if animator.gems && board && !reducedMotion.current}
    {#key animator.gems}<FlyingGems gems={animator.gems} {board} />{/key}
  {/if}
</div>

<Dialog title={throwWords.range.title} wide bind:open={rangeOpen}>
  <ThrowingRange {missile} />
  <p class="gold" role="status">{props.prompt ? throwWords.range.yourTurn : ""}</p>
</Dialog>

<style>
  [role="status"] {
    margin-top: var(--s2);
    text-align: center;
  }
</style>
