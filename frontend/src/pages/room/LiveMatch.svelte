<!-- A match in play. All that could give a result away is read from `shown`, never from the latest state. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import logWords from "messages:match/log";
  import words from "messages:room/table";
  import type { StateMessage } from "../../api/wire";
  import { announce } from "../../kit/announce";
  import type { AnyGameTypes, Perspective, GameEntry, GameUi, Seat } from "../../kit/contract";
  import { dropDrafts } from "../../kit/drafts";
  import { sound } from "../../kit/sound";
  import { other, SEATS } from "../../kit/seats";
  import Drawer, { covers } from "../../match/Drawer.svelte";
  import { counts, describeReason, describeStep, describeWinner } from "../../match/describe";
  import { rememberMatch } from "../../match/fair-deal/seen-matches";
  import Log from "../../match/Log.svelte";
  import BoardContainer from "../../match/BoardContainer.svelte";
  import AlertOffer from "./AlertOffer.svelte";
  import LeavingDialog from "./LeavingDialog.svelte";
  import Waiting from "./Waiting.svelte";
  import AfterMove from "./AfterMove.svelte";
  import TurnAlert from "./TurnAlert.svelte";
  import SeatBadge from "./SeatBadge.svelte";
  import { seatNames } from "./seat-names";
  import { describeScore, describeSeries, describeSeriesWinner } from "./series";
  import Chat from "./Chat.svelte";
  import { confirmMoves } from "./confirm-moves";
  import DossierDrawer from "./DossierDrawer.svelte";
  import Observations from "./Observations.svelte";
  import ResultPanel from "./ResultPanel.svelte";
  import Menu from "./Menu.svelte";
  import Offers from "./Offers.svelte";
  import PracticeBar from "./PracticeBar.svelte";
  import type { Session } from "./session.svelte";
  import MatchBar, { type DrawerTab } from "./MatchBar.svelte";
  import Lazy from "../../common/components/Lazy.svelte";
  import WhatIfStrip from "./WhatIfStrip.svelte";
  import NextOffer from "./NextOffer.svelte";
  import { Reviewing } from "./reviewing.svelte";
  import ReviewStrip from "./ReviewStrip.svelte";

  interface Props {
    session: Session;
    game: GameEntry<AnyGameTypes>;
    ui: GameUi<AnyGameTypes>;
    shown: StateMessage;
  }
  let { session, game, ui, shown }: Props = $props();

  const states = $derived(session.states);
  const playback = $derived(states.playback);

  // Taken apart and put together, so that the board sees a new perspective only when it has changed.
  const [first, second] = $derived(seatNames(session.room));
  const you = $derived(session.room.you);
  const perspective: Perspective = $derived({ names: [first, second], you, near: you ?? 0 });
  const options = untrack(() => session.room.options);
  const matchId = $derived(shown.match);

  const prompt = $derived((session.prompt ?? null) as { kind: string; id: string } | null);
  const suggestion = $derived(session.hint.actionFor(prompt?.id));
  const seatKey = $derived(`${session.room.code}/${you}/`);
  const promptKey = $derived(
    shown.prompt ? `${seatKey}${matchId}/${(shown.prompt as { id: string }).id}` : null,
  );
  // A draft is kept until the server shows that its prompt has closed.
  $effect(() => {
    if (shown.version !== states.latest?.version) return;
    const [seat, open] = [seatKey, promptKey];
    dropDrafts((key) => key.startsWith(seat) && key !== open);
  });

  const commitment = $derived(session.room.match === matchId ? session.room.commitment : null);
  $effect(() => {
    const seen = { match: matchId, seat: you };
    // What is on show may be a missed step, from before this browser saw the commitment.
    const { version, result } = untrack(() => states.latest ?? shown);
    if (commitment && !result) rememberMatch({ ...seen, commitment, version });
  });

  const steps = $derived(
    states.history
      .slice(0, shown.version + 1)
      .map((events) => describeStep(events, shown.view, ui, perspective)),
  );
  const subject = $derived(
    you === null
      ? words.watcherTitle({ game: game.words.name, firstName: first, secondName: second })
      : words.playerTitle({ game: game.words.name, opponent: perspective.names[other(you)] }),
  );

  // The room counts a win as soon as it is stored, so during a match the series stays as it began.
  const seriesBefore = $derived(
    matchId ? untrack(() => (states.latest?.result ? undefined : session.room.series)) : undefined,
  );
  const tally = $derived(shown.result ? session.room.series : seriesBefore);
  const series = $derived(describeSeries(tally, perspective));

  const reviewing = new Reviewing(untrack(() => session));
  const { next, practice, follows } = $derived(session.room);
  const isOffering = $derived(!!next && !session.room.next_taken);

  let side = $state<DrawerTab>();
  // Where there is room for both, the review comes with the chat.
  const isReviewing = $derived(reviewing.isOpen);
  $effect(() => {
    if (isReviewing) side = untrack(() => covers.current) ? undefined : "chat";
  });
  let menu = $state(false);
  let callingOff = $state(false);
  let hidden = $state(document.hidden);

  const openDossier = $derived(you === null || !game.loadDossier ? undefined : () => (side = "dossier"));
  const observed = $derived(
    you !== null &&
      !!shown.result &&
      counts(shown.result) &&
      !!game.learners?.includes(session.room.seats[other(you)]?.bot ?? null),
  );

  onMount(() => {
    announce(subject);
    states.onShown = ({ events, view, result }) => {
      for (const line of describeStep(events, view, ui, perspective)) announce(line);
      if (result)
        sound(result.winner === null || you === null ? "chime" : result.winner === you ? "win" : "lose");
    };
    return () => (states.onShown = undefined);
  });
</script>

{#snippet badge(seat: Seat)}<SeatBadge {session} {seat} />{/snippet}
{#snippet noticed()}<Observations code={session.room.code} {game} most={1} />{/snippet}
{#snippet log()}<Log {steps} />{/snippet}
{#snippet ending()}{@render result(true)}{/snippet}
{#snippet result(full: boolean)}
  {#if shown.result}
    <ResultPanel
      {session}
      {reviewing}
      {game}
      {perspective}
      {series}
      {openDossier}
      noticed={observed ? noticed : undefined}
      match={shown.match}
      story={full ? shown.result : null}
      won={you !== null && shown.result.winner === you}
      winner={describeSeriesWinner(session.room.series, perspective) ??
        describeWinner(shown.result, perspective)}
      reason={describeReason(shown.result, shown.view, ui, perspective)}
    />
  {/if}
{/snippet}

{#snippet summary()}
  <div class="summary stack">
    {#if shown.result && !isReviewing}
      {@render result(false)}
    {:else}
      {#each SEATS as seat (seat)}
        <p class="spread"><bdi class="typed">{perspective.names[seat]}</bdi>{@render badge(seat)}</p>
      {/each}
    {/if}
  </div>
{/snippet}

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

<!-- A hidden tab keeps its steps until it is shown, but must say at once that the turn has come. -->
<TurnAlert code={session.room.code} yourTurn={!!(hidden ? states.latest : shown)?.prompt} {subject} />

<div class="room">
  <MatchBar
    {session}
    {game}
    {series}
    score={describeScore(tally, perspective)}
    bind:side
    openMenu={() => (menu = true)}
  >
    {#if practice && follows}
      <WhatIfStrip {session} over={!!shown.result} />
    {:else if practice}
      <PracticeBar {...practice} />
    {/if}
    {#if next && shown.result}{#key next.code}<NextOffer {session} {next} {perspective} />{/key}{/if}
    {#if isReviewing && !isOffering}<ReviewStrip {session} {reviewing} {perspective} />{/if}
    {#if session.room.present}
      <Waiting {session} {perspective} callOff={() => (callingOff = true)} />
    {/if}
    {#if !shown.result}<Offers {session} {perspective} />{/if}
    <AlertOffer {session} />
    <AfterMove {session} />
    {#if session.room.club}
      {#await import("../../clubs/ClubTable.svelte").catch(() => null) then part}
        {#if part}<part.default room={session.room} over={shown.result !== null} />{/if}
      {/await}
    {/if}
  </MatchBar>
  <div class="sides">
    {#if isReviewing}
      <Lazy part={import("./ReviewLoader.svelte")}>
        {#snippet children({ default: ReviewLoader })}<ReviewLoader
            {session}
            {reviewing}
            match={matchId}
            {game}
            {ui}
          />{/snippet}
      </Lazy>
    {:else}
      <BoardContainer
        skip={playback.skip}
        data-match={shown.match}
        data-version={shown.version}
        data-prompt={prompt?.kind ?? ""}
        data-over={shown.result !== null}
        data-playing={playback.playing}
      >
        {#key states.resets}
          <ui.Board
            bind:this={playback.board}
            {options}
            {perspective}
            view={shown.view}
            {prompt}
            {promptKey}
            confirming={confirmMoves[session.room.pace].current}
            waiting={shown.waiting}
            result={shown.result}
            replay={false}
            staged={shown.version === practice?.version}
            note={null}
            {suggestion}
            act={session.act}
            {openDossier}
            {badge}
            {log}
            {ending}
          />
        {/key}
      </BoardContainer>
    {/if}
    {#if side === "dossier" && you !== null}
      <DossierDrawer
        {session}
        {game}
        {shown}
        {observed}
        {summary}
        opponent={perspective.names[other(you)]}
        close={() => (side = undefined)}
      />
    {:else if side}
      {#key side}
        <Drawer
          title={side === "chat" ? words.chat : logWords.title}
          alert={shown.prompt ? words.yourTurn : ""}
          {summary}
          close={() => (side = undefined)}
        >
          {#if side === "chat"}<Chat {session} />{:else}{@render log()}{/if}
        </Drawer>
      {/key}
    {/if}
  </div>
</div>
<Menu {session} {game} {perspective} {series} over={shown.result !== null} bind:open={menu} bind:callingOff />
{#if you !== null}<LeavingDialog {session} opponent={perspective.names[other(you)]} />{/if}

<style>
  .room {
    position: fixed;
    inset: var(--banner) 0 0;
    display: flex;
    flex-direction: column;
  }
  .summary {
    gap: var(--s1);
    padding: var(--s2) var(--s4);
    border-bottom: 1px solid var(--line);
  }
  .sides {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
