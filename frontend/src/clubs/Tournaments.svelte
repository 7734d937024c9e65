<!-- One tournament. The latest comes by the socket; an earlier one is fetched whenever the club changes. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import { request } from "../api/http";
  import type { ClubInfo, Terms, TournamentInfo } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { date } from "../kit/format";
  import { gameName } from "./challenges";
  import RadioGroup from "../common/components/RadioGroup.svelte";
  import { explain, notices } from "../common/notices.svelte";
  import { requestAsPlayer } from "../common/player";
  import type { LiveClub } from "./live-club.svelte";
  import TermsForm from "./TermsForm.svelte";
  import TournamentPanel from "./TournamentPanel.svelte";

  let { club, info, code }: { club: LiveClub; info: ClubInfo; code: string } = $props();

  const MOST_ROUNDS = 20;

  let creating = $state(false);
  let format = $state<"all" | "points">("all");
  let rounds = $state(4);
  let chosen = $state<string>();
  let fetched = $state.raw<TournamentInfo>();

  const earlier = $derived(chosen === info.tournament?.id ? undefined : chosen);
  const results = $derived(info.results);
  const shown = $derived(earlier && fetched?.id === earlier ? fetched : undefined);
  const tournament = $derived(shown ?? info.tournament);

  async function fetchEarlier() {
    try {
      if (earlier) fetched = await request<TournamentInfo>("GET", `tournaments/${earlier}`);
    } catch (error) {
      notices.add(explain(error));
    }
  }
  $effect(() => {
    void results;
    fetchEarlier();
  });

  async function create(terms: Terms) {
    await requestAsPlayer("POST", `clubs/${code}/tournaments`, {
      ...terms,
      rounds: format === "all" ? null : rounds,
    });
    [creating, chosen] = [false, undefined];
  }
</script>

{#if tournament}
  <TournamentPanel
    {club}
    {info}
    {tournament}
    pairings={shown ? (shown.rounds.at(-1) ?? []) : info.pairings}
    changed={fetchEarlier}
  >
    {#if info.tournaments.length > 1}
      <select
        class="field"
        aria-label={words.tournament.chooseEarlier}
        bind:value={() => chosen ?? tournament.id, (id) => (chosen = id)}
      >
        {#each info.tournaments as { id, terms, created_at } (id)}
          <option value={id}>{gameName(terms.game)} · {date(created_at)}</option>
        {/each}
      </select>
    {/if}
  </TournamentPanel>
{/if}
{#if club.me?.organiser}
  {#if !info.tournament || info.tournament.finished || info.tournament.terms.pace === "slow"}
    <button class="button" onclick={() => (creating = true)}>{words.tournament.new}</button>
  {/if}
  <Dialog title={words.tournament.new} bind:open={creating}>
    <TermsForm label={words.tournament.create} timed submit={create}>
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
    </TermsForm>
  </Dialog>
{/if}
