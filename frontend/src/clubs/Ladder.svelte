<!-- The members, by their rating at one game. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import { games } from "../games";
  import ChallengeDialog from "./ChallengeDialog.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import { ladderOf } from "./order";
  import MemberDialog from "./MemberDialog.svelte";

  let { club, rows, code }: { club: LiveClub; rows: ClubRows; code: string } = $props();

  let chosenGame = $state<string>();
  let chosen = $state("");
  let inspecting = $state(false);
  let challenging = $state(false);

  const ratedAt = (key: string) => Object.values(rows.members).filter(({ ratings }) => ratings[key]).length;
  const game = $derived(chosenGame ?? games.toSorted((a, b) => ratedAt(b.key) - ratedAt(a.key))[0].key);
  const ladder = $derived(ladderOf(rows, game, club.show.rows));
  const member = $derived(ladder.find(({ id }) => id === chosen));

  const SEARCH_AFTER = 300;
  let typing: number | undefined;
  function find(text: string) {
    clearTimeout(typing);
    typing = window.setTimeout(() => club.ask({ find: text.trim() || undefined }), SEARCH_AFTER);
  }
</script>

<section class="panel" aria-label={words.members.ladder}>
  <h2 class="caps">{words.members.ladder}</h2>
  <select
    class="field"
    aria-label={words.members.ladderOf}
    bind:value={() => game, (key) => (chosenGame = key)}
  >
    {#each games as each (each.key)}<option value={each.key}>{each.words.name}</option>{/each}
  </select>
  {#if rows.club.member_count > club.show.rows || club.show.find}
    <input
      class="field"
      type="search"
      maxlength="100"
      aria-label={words.members.find}
      placeholder={words.members.find}
      oninput={({ currentTarget }) => find(currentTarget.value)}
    />
  {/if}
  <ol class="club-list">
    {#each ladder as { id, online, organiser, ratings }, index (id)}
      {const rating = $derived(ratings[game])}
      <li>
        {#if rating && !club.show.find && index < club.show.rows}<small class="soft">{index + 1}</small>{/if}
        <span class={["presence", { online }]}>
          {#if online}<span class="sr-only">{words.members.isOnline}</span>{/if}
        </span>
        <button class="main typed" onclick={() => ([chosen, inspecting] = [id, true])}>
          {club.nameOf(id)}
          {#if organiser}<small class="soft">{words.members.isOrganiser}</small>{/if}
        </button>
        {#if rating}<b>{rating.rating}{rating.provisional ? "?" : ""}</b>{/if}
        <span class="action">
          {#if id === club.me?.id}
            <small class="soft">{words.members.isYou}</small>
          {:else if club.me}
            <button
              class="text-button"
              aria-label={words.challenges.challengeMember({ name: club.nameOf(id) })}
              onclick={() => ([chosen, challenging] = [id, true])}
            >
              {words.challenges.challengeButton}
            </button>
          {/if}
        </span>
      </li>
    {/each}
  </ol>
  {#if ladder.some(({ ratings }) => ratings[game]?.provisional)}<small class="soft">
      {words.members.provisionalNote}
    </small>{/if}
</section>

{#if member}
  <MemberDialog {club} {code} {member} bind:open={inspecting} />
  <ChallengeDialog
    {code}
    title={words.challenges.challengeMember({ name: club.nameOf(chosen) })}
    opponent={chosen}
    bind:open={challenging}
  />
{/if}

<style>
  input {
    margin-top: var(--s2);
  }
  .presence {
    position: relative;
    flex: none;
    width: 10px;
    height: 10px;
    border: 2px solid;
    border-radius: 50%;
    color: var(--edge);
  }
  .online {
    background: currentColor;
    color: #7fe09a;
  }
  .main {
    min-height: var(--tap);
    text-align: left;
  }
  .main:hover {
    color: var(--gold-light);
  }
  b {
    font-variant-numeric: tabular-nums;
  }
  .action:has(*) {
    min-width: 4.2rem;
    text-align: right;
  }
</style>
