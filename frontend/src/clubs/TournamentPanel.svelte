<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:clubs/page";
  import type { ClubInfo, NewRuling, ShownPairing, TournamentSummary } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { date } from "../kit/format";
  import { guardOffer } from "../kit/guard";
  import { AsyncAction } from "../common/async-action.svelte";
  import { describeTerms, gameName } from "./challenges";
  import ConfirmDialog from "../common/components/ConfirmDialog.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import { requestAsPlayer } from "../common/player";
  import CrossTable from "./CrossTable.svelte";
  import { describeRuling } from "./describe";
  import EntrantControls from "./EntrantControls.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import Pairings from "./Pairings.svelte";
  import Standings from "./Standings.svelte";
  import { csvAddress } from "./standings-csv";

  interface Props {
    club: LiveClub;
    info: ClubInfo;
    tournament: TournamentSummary;
    /** Of its latest round. */
    pairings: ShownPairing[];
    /** Called after each change that this panel makes to the tournament. */
    changed(): unknown;
    children: Snippet;
  }
  let { club, info, tournament, pairings, changed, children }: Props = $props();

  const action = new AsyncAction();
  let crossTable = $state(false);
  let withdrawing = $state(false);
  let stopping = $state(false);

  const { id, terms, planned_rounds, rounds_begun, standings, rulings, finished } = $derived(tournament);
  const active = $derived(standings.filter(({ withdrawn }) => !withdrawn).map(({ player }) => player));
  const entered = $derived(active.includes(club.me?.id ?? ""));
  const deadline = $derived(
    pairings.find((pairing) => pairing.deadline && pairing.deadline > Date.now() / 1000)?.deadline,
  );
  const canStart = $derived(!finished && active.length > 1 && pairings.every(({ result }) => result));
  const format = $derived(
    planned_rounds === null
      ? words.tournament.formats.all
      : words.tournament.plannedRounds({ rounds: planned_rounds }),
  );

  async function send(method: string, path: string, body?: unknown) {
    await requestAsPlayer(method, `tournaments/${id}/${path}`, body);
    await changed();
  }

  const rule = (round: number, board: number, ruling: NewRuling) =>
    send("POST", `rounds/${round}/boards/${board}`, ruling);
</script>

<section class="panel" aria-label={words.tournament.heading({ game: gameName(terms.game) })}>
  <h2 class="caps">{words.tournament.heading({ game: gameName(terms.game) })}</h2>
  <div class="stack">
    {@render children()}
    <small class="soft">{format} · {describeTerms(terms)}</small>
    <div class="buttons" {@attach guardOffer(`${rounds_begun} ${entered} ${canStart}`)}>
      {#if club.me && !entered && !finished}
        <button class="button primary" onclick={() => action.run(() => send("POST", "join"))}>
          {words.tournament.enter}
        </button>
      {/if}
      {#if club.me?.organiser && canStart}
        <button
          class="button primary"
          aria-busy={action.busy}
          onclick={() => action.run(() => send("POST", "rounds"))}
        >
          {words.tournament.startRound({ round: rounds_begun + 1 })}
        </button>
      {/if}
    </div>
    <ErrorText text={action.problem} />

    {#if finished}
      <p class="gold">{words.tournament.finished}</p>
    {:else if rounds_begun}
      <div>
        <h3 class="caps">{words.tournament.round({ round: rounds_begun })}</h3>
        <Pairings {club} {pairings} rule={(board, ruling) => rule(rounds_begun, board, ruling)} />
        {#if deadline}<small class="soft">
            {words.tournament.noShowRule({ dateAndTime: date(deadline) })}
          </small>{/if}
      </div>
    {:else}
      <p>{standings.length ? words.tournament.waitingToBegin : words.tournament.noEntrants}</p>
    {/if}

    {#if standings.length}<Standings {club} {standings} />{/if}
    {#if rounds_begun}<small class="soft">
        {words.standings.tiebreakRules[planned_rounds === null ? "allPlayAll" : "setRounds"]}
      </small>{/if}
    {#if rulings.length}
      <div>
        <h3 class="caps">{words.rulings.heading}</h3>
        {#each rulings as ruling, index (index)}
          <p class="typed soft">
            <small>{describeRuling(ruling, club.nameOf)}</small>
          </p>
        {/each}
      </div>
    {/if}
    {#if club.me?.organiser && !finished}<EntrantControls
        {club}
        members={info.members}
        {active}
        {send}
      />{/if}
    <div class="links">
      {#if rounds_begun}
        <button class="text-button" onclick={() => (crossTable = true)}>{words.standings.crossTable}</button>
        <a class="text-button" download href={csvAddress(tournament)}>
          {words.standings.download}
        </a>
      {/if}
      {#if entered && !finished}
        <button class="text-button" onclick={() => (withdrawing = true)}>
          {words.tournament.withdrawMe}
        </button>
      {/if}
      {#if club.me?.organiser && !finished}
        <button class="text-button" onclick={() => (stopping = true)}>{words.tournament.stop}</button>
      {/if}
    </div>
  </div>
</section>

<Dialog title={words.standings.crossTable} wide bind:open={crossTable}>
  <CrossTable {club} {tournament} {rule} />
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
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s4);
  }
</style>
