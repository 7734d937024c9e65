<!-- One of the club's tournaments, the latest unless another is chosen, and the way to open the next. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows, NewTournament, Terms } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { date, duration } from "../kit/format";
  import RadioGroup from "../common/components/RadioGroup.svelte";
  import { requestAsPlayer } from "../common/player";
  import { gameName } from "./challenges";
  import type { LiveClub } from "./live-club.svelte";
  import { sorted } from "./order";
  import TermsForm from "./TermsForm.svelte";
  import TournamentPanel from "./TournamentPanel.svelte";

  let { club, rows, code }: { club: LiveClub; rows: ClubRows; code: string } = $props();

  const MOST_ROUNDS = 20;
  const BREAKS = [30, 60, 120, 300, 600];
  const USUAL_BREAK = 60;

  let creating = $state(false);
  let format = $state<"all" | "points">("all");
  let rounds = $state(4);
  let breakSeconds = $state<number | null>(USUAL_BREAK);

  const { tournament, may_open_tournament } = $derived(rows.club);
  const held = $derived(sorted(rows.tournaments, (each) => -each.created_at));

  const choose = (id?: string) =>
    club.ask({ tournament: id === held[0]?.id ? undefined : id, round: undefined });

  async function create(terms: Terms) {
    const body: NewTournament = {
      ...terms,
      rounds: format === "all" ? null : rounds,
      break_seconds: breakSeconds,
    };
    await requestAsPlayer("POST", `clubs/${code}/tournaments`, body);
    creating = false;
    choose();
  }
</script>

{#if club.me?.organiser && may_open_tournament}
  <button class="button primary" onclick={() => (creating = true)}>{words.tournament.new}</button>
{/if}
{#if tournament}
  <TournamentPanel {club} {rows} {tournament} usualBreak={USUAL_BREAK}>
    {#if held.length > 1}
      <select
        class="field"
        aria-label={words.tournament.chooseEarlier}
        bind:value={() => club.show.tournament ?? held[0].id, choose}
      >
        {#each held as { id, terms, created_at } (id)}
          <option value={id}>{gameName(terms.game)} · {date(created_at)}</option>
        {/each}
      </select>
    {/if}
  </TournamentPanel>
{/if}
<Dialog title={words.tournament.new} bind:open={creating}>
  <TermsForm label={words.tournament.create} tournament submit={create}>
    <RadioGroup
      legend={words.tournament.format}
      labels={words.tournament.formats}
      meanings={words.tournament.formatMeanings}
      bind:value={format}
    />
    {#if format === "points"}
      <label class="stack">
        <span class="caps gold">{words.tournament.numberOfRounds}</span>
        <input class="field" type="number" min="1" max={MOST_ROUNDS} required bind:value={rounds} />
      </label>
    {/if}
    <label class="stack">
      <span class="caps gold">{words.tournament.nextRoundStarts}</span>
      <select class="field" bind:value={breakSeconds}>
        {#each BREAKS as seconds (seconds)}
          <option value={seconds}>{words.tournament.afterBreak({ time: duration(seconds) })}</option>
        {/each}
        <option value={null}>{words.tournament.whenIPress}</option>
      </select>
    </label>
  </TermsForm>
</Dialog>
