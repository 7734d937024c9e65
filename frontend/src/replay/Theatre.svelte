<!-- A finished match on its game's own board, with the controls under it and the review beside it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { AnyShapes } from "../games";
  import type { Replay } from "../net/wire";
  import Drawer from "../shell/match/Drawer.svelte";
  import { tellReason, tellStep, tellWinner } from "../shell/match/log";
  import Log from "../shell/match/Log.svelte";
  import Stage from "../shell/match/Stage.svelte";
  import { words as match } from "../shell/match/words";
  import Bar from "../shell/parts/Bar.svelte";
  import RulesTool from "../shell/parts/RulesTool.svelte";
  import SoundTool from "../shell/parts/SoundTool.svelte";
  import Tool from "../shell/parts/Tool.svelte";
  import { words as shared } from "../shell/words";
  import type { Cast, GameEntry, GameTable } from "../table/contract";
  import { SEATS } from "../table/seats";
  import { Cursor } from "./cursor.svelte";
  import FairDeal from "./FairDeal.svelte";
  import LinkTool from "./LinkTool.svelte";
  import Moment from "./Moment.svelte";
  import { readPlace } from "./place";
  import { Reviewing } from "./reviewing.svelte";
  import Swing from "./Swing.svelte";
  import Transport from "./Transport.svelte";
  import Viewpoint from "./Viewpoint.svelte";
  import { words } from "./words";

  const props: { replay: Replay; game: GameEntry<AnyShapes>; table: GameTable<AnyShapes> } = $props();
  const { replay, game, table } = untrack(() => ({ ...props }));

  const { steps, result } = replay;
  const names: Cast["names"] = [replay.names[0], replay.names[1]];
  const casts: Cast[] = SEATS.map((near) => ({ names, you: null, near }));
  const told = steps.map((step) => tellStep(step.events, step.open, table, casts[0]));
  const outcome = match.ended(
    tellWinner(result, casts[0]),
    tellReason(result, steps.at(-1)?.open, table, casts[0]),
  );

  const cursor = new Cursor(steps, readPlace(location.hash, steps.length - 1));
  const reviewing = new Reviewing();
  onMount(() => reviewing.follow(replay.id));

  const { version, view, seat } = $derived(cursor.shown);
  const cast = $derived(casts[seat]);
  const verdict = $derived(reviewing.review?.verdicts[version]);
  let logOpen = $state(false);
</script>

<svelte:head><title>{shared.title(words.title(game.words.name, ...names))}</title></svelte:head>

{#snippet nothing()}{/snippet}
{#snippet log()}<Log steps={told.slice(0, version + 1)} commitment={replay.commitment} />{/snippet}

<div class="theatre">
  <Bar title={game.words.name}>
    <RulesTool {game} />
    <Tool icon="log" label={match.log} aria-expanded={logOpen} onclick={() => (logOpen = !logOpen)} />
    <LinkTool match={replay.id} {cursor} />
    <SoundTool />
  </Bar>
  <div class="halves">
    <div class="screen">
      <Stage
        skip={cursor.playback.skip}
        data-version={version}
        data-over={version === cursor.last}
        data-playing={cursor.playback.playing}
      >
        {#key cursor.cuts}
          <table.Board
            bind:this={cursor.playback.board}
            options={replay.options}
            {cast}
            {view}
            prompt={null}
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
      </Stage>
      <Transport {cursor} />
      {#if logOpen}
        <div class="log">
          <Drawer title={match.log} close={() => (logOpen = false)}>{@render log()}</Drawer>
        </div>
      {/if}
    </div>
    <aside aria-label={words.about}>
      <Moment
        title={words.stepOf(version, cursor.last)}
        lines={told[version]}
        actor={steps[version].seat}
        {verdict}
        {cast}
        Review={table.Review}
      />
      <div class="sections">
        <Viewpoint {cursor} {names} />
        <Swing {reviewing} {cursor} {names} {told} />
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
    /* The words on the step peep in under the controls, where the screen is tall enough. */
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
    .theatre {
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
