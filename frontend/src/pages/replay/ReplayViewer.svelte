<!-- A finished match on its game's own board, with the controls under it and the review beside it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Replay } from "../../api/wire";
  import Drawer from "../../match/Drawer.svelte";
  import { describeReason, describeStep, describeWinner } from "../../match/describe";
  import Log from "../../match/Log.svelte";
  import BoardContainer from "../../match/BoardContainer.svelte";
  import { words as match } from "../../match/words";
  import TopBar from "../../common/components/TopBar.svelte";
  import RulesButton from "../../common/components/RulesButton.svelte";
  import SoundButton from "../../common/components/SoundButton.svelte";
  import ToolButton from "../../common/components/ToolButton.svelte";
  import { words as shared } from "../../common/words";
  import type { AnyGameTypes, Perspective, GameEntry, GameUi } from "../../kit/contract";
  import { SEATS } from "../../kit/seats";
  import { Cursor } from "./cursor.svelte";
  import FairDeal from "./FairDeal.svelte";
  import ShareButton from "./ShareButton.svelte";
  import StepDetails from "./StepDetails.svelte";
  import { readFragment } from "./url-fragment";
  import { ReviewPoller } from "./review-poller.svelte";
  import EvalPanel from "./EvalPanel.svelte";
  import ReplayControls from "./ReplayControls.svelte";
  import ViewpointPicker from "./ViewpointPicker.svelte";
  import { words } from "./words";

  const props: { replay: Replay; game: GameEntry<AnyGameTypes>; ui: GameUi<AnyGameTypes> } = $props();
  const { replay, game, ui } = untrack(() => ({ ...props }));

  const { steps, result } = replay;
  const [first, second] = SEATS.map((seat) =>
    shared.badged(replay.names[seat], replay.declared_bots?.[seat]),
  );
  const names: Perspective["names"] = [first, second];
  const perspectives: Perspective[] = SEATS.map((near) => ({ names, you: null, near }));
  const stepTexts = steps.map((step) => describeStep(step.events, step.open, ui, perspectives[0]));
  const outcome = match.ended(
    describeWinner(result, perspectives[0]),
    describeReason(result, steps.at(-1)?.open, ui, perspectives[0]),
  );

  const cursor = new Cursor(steps, readFragment(location.hash, steps.length - 1));
  const poller = new ReviewPoller();
  onMount(() => poller.follow(replay.id));

  const { version, view, seat } = $derived(cursor.shown);
  const perspective = $derived(perspectives[seat]);
  const verdict = $derived(poller.review?.verdicts[version]);
  let logOpen = $state(false);
</script>

<svelte:head><title>{shared.title(words.title(game.words.name, ...names))}</title></svelte:head>

{#snippet nothing()}{/snippet}
{#snippet log()}<Log steps={stepTexts.slice(0, version + 1)} commitment={replay.commitment} />{/snippet}

<div class="viewer">
  <TopBar title={game.words.name}>
    <RulesButton {game} />
    <ToolButton icon="log" label={match.log} aria-expanded={logOpen} onclick={() => (logOpen = !logOpen)} />
    <ShareButton match={replay.id} {cursor} />
    <SoundButton />
  </TopBar>
  <div class="halves">
    <div class="screen">
      <BoardContainer
        skip={cursor.playback.skip}
        data-version={version}
        data-over={version === cursor.last}
        data-playing={cursor.playback.playing}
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
            note={verdict?.note ?? null}
            act={() => {}}
            badge={nothing}
            ending={nothing}
            {log}
          />
        {/key}
      </BoardContainer>
      <ReplayControls {cursor} />
      {#if logOpen}
        <div class="log">
          <Drawer title={match.log} close={() => (logOpen = false)}>{@render log()}</Drawer>
        </div>
      {/if}
    </div>
    <aside aria-label={words.about}>
      <StepDetails
        title={words.stepOf(version, cursor.last)}
        lines={stepTexts[version]}
        actor={steps[version].seat}
        {verdict}
        {perspective}
        Review={ui.Review}
      />
      <div class="sections">
        <ViewpointPicker {cursor} {names} />
        <EvalPanel {poller} {cursor} {names} {stepTexts} />
        <section class="typed" data-result>
          <h2 class="caps gold">{words.players(...names)}</h2>
          <p>{outcome}</p>
        </section>
        <FairDeal {replay} />
      </div>
    </aside>
  </div>
</div>

<style>
  .screen {
    position: relative;
    display: flex;
    flex-direction: column;
    /* The words on the step show under the controls, where the screen is tall enough. */
    height: clamp(min(100svh - 45px, 620px), 100svh - 150px, 1000px);
  }
  .log {
    position: absolute;
    z-index: 10;
    inset: 0 0 0 auto;
    display: flex;
    justify-content: end;
    width: min(340px, 100%);
  }
  aside {
    --inset: var(--s3) max(var(--s4), 50% - 20rem);
    scrollbar-color: var(--line) transparent;
    background: var(--panel);
    font-size: var(--size-s);
  }
  .sections > :global(*) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--s2);
    padding: var(--inset);
    border-top: 1px solid var(--line);
  }
  @media (width >= 1000px) {
    .viewer {
      position: fixed;
      inset: 0;
      display: flex;
      flex-direction: column;
    }
    .halves {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(320px, 22vw, 420px);
      min-height: 0;
    }
    .screen {
      height: auto;
    }
    aside {
      display: flex;
      flex-direction: column;
      border-left: 1px solid var(--gold-deep);
    }
    .sections {
      position: relative;
      flex: 1;
      overflow-y: auto;
    }
  }
</style>
