<!-- The members, by their rating at one game. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubInfo, Member } from "../api/wire";
  import { games } from "../games";
  import ChallengeDialog from "./ChallengeDialog.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import MemberDialog from "./MemberDialog.svelte";

  let { club, info, code }: { club: LiveClub; info: ClubInfo; code: string } = $props();

  let chosenGame = $state<string>();
  let chosen = $state("");
  let inspecting = $state(false);
  let challenging = $state(false);

  const game = $derived(chosenGame ?? info.results[0]?.game ?? games[0].key);
  const ratingOf = (member: Member) => member.ratings[game]?.rating ?? -Infinity;
  const ladder = $derived(
    [...info.members].sort((a, b) => ratingOf(b) - ratingOf(a) || +b.online - +a.online),
  );
  const member = $derived(info.members.find(({ id }) => id === chosen));
</script>

<section class="panel" aria-label={words.members.ladderOf}>
  <h2 class="caps">
    {words.members.heading({
      online: info.members.filter(({ online }) => online).length,
      all: info.members.length,
    })}
  </h2>
  <select
    class="field"
    aria-label={words.members.ladderOf}
    bind:value={() => game, (key) => (chosenGame = key)}
  >
    {#each games as each (each.key)}<option value={each.key}>{each.words.name}</option>{/each}
  </select>
  <ol class="club-list">
    {#each ladder as { id, online, organiser, ratings } (id)}
      {const rating = $derived(ratings[game])}
      <li>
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
