<!-- A match in play. All that could give a result away is read from `shown`, never from the latest state. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { AnyShapes } from "../../games";
  import type { StateMessage } from "../../net/wire";
  import { announce } from "../../table/announce";
  import type { Cast, GameEntry, GameTable, Seat } from "../../table/contract";
  import { sound } from "../../table/sound";
  import { other } from "../../table/seats";
  import Drawer from "../match/Drawer.svelte";
  import { tellReason, tellStep, tellWinner } from "../match/log";
  import Log from "../match/Log.svelte";
  import Stage from "../match/Stage.svelte";
  import { words as match } from "../match/words";
  import Attention from "./Attention.svelte";
  import Badge from "./Badge.svelte";
  import { namesAt } from "./cast";
  import Chat from "./Chat.svelte";
  import Ending from "./Ending.svelte";
  import Menu from "./Menu.svelte";
  import Offers from "./Offers.svelte";
  import type { Session } from "./session.svelte";
  import TableBar, { type Side } from "./TableBar.svelte";
  import { words } from "./words";

  interface Props {
    session: Session;
    game: GameEntry<AnyShapes>;
    table: GameTable<AnyShapes>;
    shown: StateMessage;
  }
  let { session, game, table, shown }: Props = $props();

  const feed = $derived(session.feed);
  const playback = $derived(feed.playback);

  // Taken apart and put together, so that the board sees a new cast only when it has changed.
  const [first, second] = $derived(namesAt(session.room));
  const you = $derived(session.room.you);
  const cast: Cast = $derived({ names: [first, second], you, near: you ?? 0 });
  const options = untrack(() => session.room.options);
  const matchId = $derived(shown.match);

  const prompt = $derived((session.prompt ?? null) as { kind: string } | null);
  const steps = $derived(
    feed.history.slice(0, shown.version + 1).map((events) => tellStep(events, shown.view, table, cast)),
  );
  const subject = $derived(
    you === null
      ? words.between(game.words.name, first, second)
      : words.against(game.words.name, cast.names[other(you)]),
  );

  // The room counts a win as soon as it is stored, so during a match the series stays as it began.
  const seriesBefore = $derived(matchId ? untrack(() => session.room.series) : undefined);
  const series = $derived(words.series(shown.result ? session.room.series : seriesBefore, cast));

  let side = $state<Side>();
  let menu = $state(false);

  onMount(() => {
    announce(subject);
    feed.onShown = ({ events, view, result }) => {
      for (const line of tellStep(events, view, table, cast)) announce(line);
      if (result)
        sound(result.winner === null || you === null ? "chime" : result.winner === you ? "win" : "lose");
    };
    return () => (feed.onShown = undefined);
  });
</script>

{#snippet badge(seat: Seat)}<Badge {session} {seat} />{/snippet}
{#snippet log()}<Log {steps} commitment={session.room.commitment} />{/snippet}
{#snippet ending()}
  {#if shown.result}
    <Ending
      {session}
      {cast}
      {series}
      match={shown.match}
      won={you !== null && shown.result.winner === you}
      winner={tellWinner(shown.result, cast)}
      reason={tellReason(shown.result, shown.view, table, cast)}
    />
  {/if}
{/snippet}

<Attention yourTurn={shown.prompt !== null} {subject} />

<div class="room">
  <TableBar {session} {game} {series} bind:side openMenu={() => (menu = true)} />
  {#if !shown.result}<Offers {session} {cast} />{/if}
  <div class="sides">
    <Stage
      skip={playback.skip}
      data-match={shown.match}
      data-version={shown.version}
      data-prompt={prompt?.kind ?? ""}
      data-over={shown.result !== null}
      data-playing={playback.playing}
    >
      {#key feed.cuts}
        <table.Board
          bind:this={playback.board}
          {options}
          {cast}
          view={shown.view}
          {prompt}
          waiting={shown.waiting}
          result={shown.result}
          replay={false}
          note={null}
          act={session.act}
          {badge}
          {log}
          {ending}
        />
      {/key}
    </Stage>
    {#if side}
      {#key side}
        <Drawer
          title={side === "chat" ? words.chat : match.log}
          call={shown.prompt ? words.yourTurn : ""}
          close={() => (side = undefined)}
        >
          {#if side === "chat"}<Chat {session} />{:else}{@render log()}{/if}
        </Drawer>
      {/key}
    {/if}
  </div>
</div>
<Menu {session} {game} {cast} {series} over={shown.result !== null} bind:open={menu} />

<style>
  .room {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .sides {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
