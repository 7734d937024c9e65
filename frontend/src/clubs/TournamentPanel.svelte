<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:clubs/page";
  import notices from "messages:clubs/notices";
  import type { ClubRows, PageTournament } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { countdown, date, duration } from "../kit/format";
  import { guardOffer } from "../kit/guard";
  import { AsyncAction } from "../common/async-action.svelte";
  import ConfirmDialog from "../common/components/ConfirmDialog.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import { requestAsPlayer } from "../common/player";
  import { describeTerms, gameName } from "./challenges";
  import CrossTable from "./CrossTable.svelte";
  import { describeTiebreak } from "./describe";
  import EntrantControls from "./EntrantControls.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import { pairingsOf, sorted, standingsOf } from "./order";
  import Pairings from "./Pairings.svelte";
  import Podium from "./Podium.svelte";
  import Rulings from "./Rulings.svelte";
  import Standings from "./Standings.svelte";
  import { csvAddress } from "./standings-csv";

  interface Props {
    club: LiveClub;
    rows: ClubRows;
    tournament: PageTournament;
    /** The break for an organiser who turns it on. */
    usualBreak: number;
    children: Snippet;
  }
  let { club, rows, tournament, usualBreak, children }: Props = $props();

  const action = new AsyncAction();
  let crossTable = $state(false);
  let withdrawing = $state(false);
  let stopping = $state(false);

  const { id, terms, planned_rounds, rounds_begun, round, finished, break_seconds, next_round_at } =
    $derived(tournament);
  const organiser = $derived(!!club.me?.organiser);
  const standings = $derived(standingsOf(rows));
  const pairings = $derived(pairingsOf(rows));
  const rulings = $derived(sorted(rows.rulings, ({ number }) => -number));
  const mine = $derived(rows.mine.standing);
  const entered = $derived(!!mine && !mine.withdrawn);
  const deadline = $derived(pairings.find((each) => each.deadline)?.deadline);
  const heading = $derived(words.tournament.heading({ game: gameName(terms.game) }));
  const about = $derived([
    planned_rounds === null
      ? words.tournament.formats.all
      : words.tournament.plannedRounds({ rounds: planned_rounds }),
    describeTerms(terms),
    ...(break_seconds === null ? [] : [words.tournament.breaksOf({ time: duration(break_seconds) })]),
  ]);

  const send = (method: string, path: string, body?: unknown) =>
    requestAsPlayer<void>(method, ["tournaments", id, path].filter(Boolean).join("/"), body);
  const press = (method: string, path: string, body?: unknown) => () =>
    action.run(() => send(method, path, body));
</script>

<section id="tournament" class="panel" aria-label={heading}>
  <h2 class="caps">{heading}</h2>
  <div class="stack">
    {@render children()}
    <small class="soft">{about.join(" · ")}</small>
    {#if finished}
      <p class="gold">{words.tournament.finished}</p>
      {#if tournament.champions.length}<Podium {club} {standings} />{/if}
    {:else if next_round_at !== null}
      <p class="break gold" role="timer">
        {notices.roundStartsIn({
          round: rounds_begun + 1,
          time: countdown(club.clock.secondsUntil(next_round_at)),
        })}
      </p>
    {:else if !rounds_begun}
      <p>{standings.length ? words.tournament.waitingToBegin : words.tournament.noEntrants}</p>
    {:else if club.me && !mine && !tournament.may_add}
      <p class="soft">{words.tournament.tooLate}</p>
    {/if}
    <div
      class="buttons"
      {@attach guardOffer(`${rounds_begun} ${rows.mine.may_enter} ${tournament.may_start}`)}
    >
      {#if rows.mine.may_enter}
        <button class="button primary" onclick={press("POST", "join")}>
          {mine?.sitting_out ? words.tournament.playOn : words.tournament.enter}
        </button>
      {/if}
      {#if organiser && tournament.may_start}
        <button
          class={["button", { primary: next_round_at === null }]}
          aria-busy={action.busy}
          onclick={press("POST", "rounds")}
        >
          {words.tournament.startRound({ round: rounds_begun + 1 })}
        </button>
      {/if}
    </div>
    <ErrorText text={action.problem} />

    {#if rounds_begun}
      <div>
        <div class="spread rounds">
          <h3 class="caps">{words.tournament.round({ round })}</h3>
          {#if rounds_begun > 1}
            <div>
              {#each { length: rounds_begun }, index (index)}
                <button
                  class="tool"
                  aria-label={words.tournament.round({ round: index + 1 })}
                  aria-pressed={round === index + 1}
                  onclick={() => club.ask({ round: index + 1 === rounds_begun ? undefined : index + 1 })}
                >
                  {index + 1}
                </button>
              {/each}
            </div>
          {/if}
        </div>
        <Pairings
          {club}
          {pairings}
          {round}
          rule={(at, board, ruling) => send("POST", `rounds/${at}/boards/${board}`, ruling)}
        />
        {#if deadline && club.clock.secondsUntil(deadline)}
          <small class="soft">{words.tournament.noShowRule({ dateAndTime: date(deadline) })}</small>
        {/if}
      </div>
    {/if}

    {#if standings.length}<Standings {club} {standings} />{/if}
    {#if rounds_begun}<small class="soft">
        {words.standings.marksKey}
        {describeTiebreak(tournament)}
      </small>{/if}
    {#if rulings.length}<Rulings
        {club}
        {rulings}
        undo={(number) => send("POST", `rulings/${number}/undo`)}
      />{/if}
    {#if organiser && tournament.is_latest}
      <EntrantControls {club} {rows} mayAdd={tournament.may_add} mayWithdraw={!finished} {send} />
    {/if}
    <div class="links">
      {#if rounds_begun}
        <button class="text-button" onclick={() => (crossTable = true)}>{words.standings.crossTable}</button>
        <a class="text-button" download href={csvAddress(tournament)}>{words.standings.download}</a>
      {/if}
      {#if entered && !finished}
        {#if !mine?.sitting_out && tournament.may_add}
          <button class="text-button" onclick={press("POST", "sit-out")}>{words.tournament.sitOut}</button>
        {/if}
        <button class="text-button" onclick={() => (withdrawing = true)}>
          {words.tournament.withdrawMe}
        </button>
      {/if}
      {#if organiser && !finished}
        <button
          class="text-button"
          onclick={press("PATCH", "", { break_seconds: break_seconds === null ? usualBreak : null })}
        >
          {break_seconds === null ? words.tournament.startByThemselves : words.tournament.startByHand}
        </button>
        <button class="text-button" onclick={() => (stopping = true)}>{words.tournament.stop}</button>
      {/if}
    </div>
  </div>
</section>

<Dialog title={words.standings.crossTable} wide bind:open={crossTable}>
  <CrossTable {club} {standings} />
</Dialog>
<ConfirmDialog
  title={words.tournament.withdrawMe}
  text={words.tournament.withdrawWarning}
  yes={words.tournament.withdrawMeConfirm}
  bind:open={withdrawing}
  confirmed={() => send("DELETE", `players/${club.me?.id}`)}
/>
<ConfirmDialog
  title={words.tournament.stop}
  text={words.tournament.stopWarning}
  yes={words.tournament.stop}
  bind:open={stopping}
  confirmed={() => send("POST", "stop")}
/>

<style>
  .buttons:not(:has(*)) {
    display: none;
  }
  .break {
    font-size: var(--size-l);
    font-variant-numeric: tabular-nums;
  }
  .rounds,
  .rounds > div {
    display: flex;
    flex-wrap: wrap;
  }
  .rounds h3 {
    flex: 1 0 auto;
    margin: 0;
  }
  [aria-pressed="true"] {
    border-bottom: 2px solid;
    color: var(--gold);
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s4);
  }
</style>
