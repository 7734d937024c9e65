<!-- A finished match on its game's own board, with the controls under it and the review beside it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import logWords from "messages:match/log";
  import words from "messages:replay/viewer";
  import shared from "messages:app/common";
  import type { Replay } from "../../api/wire";
  import Drawer from "../Drawer.svelte";
  import { counts, describeOutcome, describeStep } from "../describe";
  import { checkSeed } from "../fair-deal/check-seed";
  import { seenMatch } from "../fair-deal/seen-matches";
  import Log from "../Log.svelte";
  import BoardContainer from "../BoardContainer.svelte";
  import { ReviewPoller } from "../review/review-poller.svelte";
  import { choiceOf, readFragment, type Target } from "../review/url-fragment";
  import TopBar from "../../common/components/TopBar.svelte";
  import RulesButton from "../../common/components/RulesButton.svelte";
  import SoundButton from "../../common/components/SoundButton.svelte";
  import ToolButton from "../../common/components/ToolButton.svelte";
  import type { AnyGameTypes, Perspective, GameEntry, GameReview, GameUi, Seat } from "../../kit/contract";
  import { SEATS } from "../../kit/seats";
  import { Cursor } from "./cursor.svelte";
  import FairDeal from "./FairDeal.svelte";
  import { finishAnimations } from "./finish-animations";
  import Lazy from "../../common/components/Lazy.svelte";
  import PlayFromHere from "./PlayFromHere.svelte";
  import ShareButton from "./ShareButton.svelte";
  import Split from "./Split.svelte";
  import StepDetails from "./StepDetails.svelte";
  import Summary from "./Summary.svelte";
  import EvalPanel from "./EvalPanel.svelte";
  import ReplayControls from "./ReplayControls.svelte";
  import ViewpointPicker from "./ViewpointPicker.svelte";
  import { replayNames } from "./replay-names";
  import { tabState } from "../../common/tab-state";
  import { pointing } from "./pointing";
  import type { TableMode } from "./table-mode";
  import ViewpointFlip from "./ViewpointFlip.svelte";

  interface Props {
    replay: Replay;
    game: GameEntry<AnyGameTypes>;
    ui: GameUi<AnyGameTypes>;
    gameReview: GameReview<AnyGameTypes>;
    /** At a table, it fills its parent, and the table has the bar. */
    table?: TableMode;
  }
  const props: Props = $props();
  const { replay, game, ui, gameReview, table } = untrack(() => ({ ...props }));

  const { steps, result } = replay;
  const names = replayNames(replay);
  const perspectives: Perspective[] = SEATS.map((near) => ({ names, you: null, near }));
  const stepTexts = steps.map((step) => describeStep(step.events, step.open, ui, perspectives[0]));
  const outcome = describeOutcome(result, steps.at(-1)?.open, ui, perspectives[0]);
  const title = words.title({ game: game.words.name, firstName: names[0], secondName: names[1] });
  const you = replay.you ?? seenMatch(replay.id)?.seat ?? null;
  const seedCheck = checkSeed(replay.id, replay.seed, replay.commitment);

  const start = readFragment(location.hash || `#seat=${you}`, steps.length - 1);
  const cursor = table?.cursor ?? new Cursor(steps, start);
  const poller = new ReviewPoller();
  const reviewed = counts(result);
  onMount(() => (reviewed ? poller.follow(replay.id) : undefined));

  const { version, choice, view, seat } = $derived(cursor.shown);
  const perspective = $derived(perspectives[seat]);
  /** The step that the words are about. */
  const subject = $derived(choice ? version + 1 : version);
  const note = $derived(poller.review?.verdicts[subject].note ?? null);
  const suggestion = $derived(
    choice && poller.review ? ((note && gameReview.better(note)) ?? steps[subject].action) : null,
  );

  let split = $state<Split>();
  let logOpen = $state(false);
  let learner = $state(tabState().learning?.seat ?? null);
  let summaryFirst = $state(!table && !start.version && !start.choice);

  function show(target: Partial<Target>) {
    cursor.running = false;
    cursor.jump(target);
    split?.scrollToBoard();
  }

  function learn(seat: Seat | null) {
    cursor.running = false;
    // An entry of its own, so that Back returns to the replay.
    if (seat === null) history.back();
    else history.pushState({ ...tabState(), learning: { seat, index: 0 } }, "");
    learner = seat;
    summaryFirst = !table;
    scrollTo(0, 0);
  }
</script>

<svelte:head>
  {#if !table}<title>{shared.title({ page: title })}</title>{/if}
</svelte:head>
<svelte:window onpopstate={() => (learner = tabState().learning?.seat ?? null)} />

{#snippet nothing()}{/snippet}
{#snippet log()}<Log steps={stepTexts.slice(0, version + 1)} />{/snippet}

<div class={table ? "at-table" : "viewer"}>
  {#if !table}
    <TopBar title={game.words.name}>
      <RulesButton {game} />
      {#if learner === null}
        <ToolButton
          icon="log"
          label={logWords.title}
          aria-expanded={logOpen}
          onclick={() => (logOpen = !logOpen)}
        />
        <ShareButton match={replay.id} {cursor} />
      {/if}
      <SoundButton />
    </TopBar>
  {/if}
  {#if learner !== null && poller.review}
    {const [review, seat] = $derived([poller.review, learner] as const)}
    <Lazy part={import("./Learn.svelte")}>
      {#snippet children({ default: Learn })}
        <Learn {replay} {review} {ui} {gameReview} {names} {seat} close={() => learn(null)} />
      {/snippet}
    </Lazy>
  {:else}
    <Split bind:this={split} label={words.about} {summaryFirst}>
      {#snippet board()}
        <BoardContainer
          skip={cursor.playback.skip}
          data-version={version}
          data-over={version === cursor.last}
          data-playing={cursor.playback.playing}
          {@attach finishAnimations(cursor.jumps)}
          {@attach table && pointing(table)}
        >
          {#key cursor.resets}
            <ui.Board
              bind:this={cursor.playback.board}
              options={replay.options}
              {perspective}
              {view}
              prompt={null}
              promptKey={null}
              confirming={false}
              waiting={SEATS.map((each) => steps[version + 1]?.seat === each)}
              result={version === cursor.last ? result : null}
              replay
              note={choice && !suggestion ? null : note}
              suggestion={cursor.playback.playing ? null : suggestion}
              act={() => {}}
              badge={nothing}
              ending={nothing}
              {log}
            />
          {/key}
        </BoardContainer>
        {#if logOpen}
          <div class="log" {@attach () => split?.scrollToBoard()}>
            <Drawer title={logWords.title} close={() => (logOpen = false)}>{@render log()}</Drawer>
          </div>
        {/if}
      {/snippet}

      {#snippet controls()}<ReplayControls {cursor} />{/snippet}

      {#snippet details()}
        <StepDetails
          version={subject}
          last={cursor.last}
          {choice}
          lines={stepTexts[subject]}
          actor={steps[subject].seat}
          review={poller.review}
          {result}
          {perspective}
          {gameReview}
          showChoice={() => show({ version: version - 1, choice: true })}
        >
          {#snippet tools()}
            {#if table}<ViewpointFlip {cursor} {names} />{/if}
            <PlayFromHere
              {replay}
              {version}
              near={seat}
              whatIf={table?.whatIf}
              onopen={() => (cursor.running = false)}
            />
          {/snippet}
        </StepDetails>
      {/snippet}

      {#snippet summary()}
        <Summary
          {replay}
          {outcome}
          {poller}
          {seedCheck}
          perspective={{ names, you, near: you ?? 0 }}
          {show}
          {learn}
        />
      {/snippet}

      {#if poller.review}
        <EvalPanel
          review={poller.review}
          {cursor}
          {names}
          {stepTexts}
          show={({ version, cause, seat }) =>
            show(cause === "mistake" ? choiceOf(version, seat) : { version, choice: false })}
        />
      {/if}
      <ViewpointPicker {cursor} {names} />
      <FairDeal {replay} {seedCheck} />
    </Split>
  {/if}
</div>

<style>
  .log {
    position: absolute;
    z-index: 10;
    inset: 0 0 0 auto;
    display: flex;
    justify-content: end;
    width: min(340px, 100%);
  }
  .at-table {
    --room: 100cqh;
    flex: 1;
    min-width: 0;
    overflow-y: auto;
    container-type: size;
  }
  .at-table :global([data-pointed]) {
    outline: 5px solid #ff3ea5;
    outline-offset: -4px;
    box-shadow: 0 0 0 3px #fff;
  }
  @media (width >= 1000px) {
    .at-table {
      display: flex;
    }
    .viewer {
      position: fixed;
      inset: var(--banner) 0 0;
      display: flex;
      flex-direction: column;
    }
  }
</style>
