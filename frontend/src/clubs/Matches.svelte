<!-- The matches in play, apart from the displayed round's, and the latest results. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import { date } from "../kit/format";
  import { gameName } from "./challenges";
  import type { LiveClub } from "./live-club.svelte";
  import { describeResult } from "./describe";
  import { sorted } from "./order";
  import RoomLink from "./RoomLink.svelte";

  let { club, rows }: { club: LiveClub; rows: ClubRows } = $props();

  const FEW = 5;
  let all = $state(false);

  const playing = $derived(Object.values(rows.playing));
  const results = $derived(sorted(rows.results, (each) => -each.ended_at));
</script>

{#if playing.length}
  <section class="panel" aria-label={words.matches.playing}>
    <h2 class="caps">{words.matches.playing}</h2>
    <ul class="club-list">
      {#each playing as { room, game, players } (room)}
        <li>
          <span class="main typed">
            {words.matches.versus({
              firstName: club.nameOf(players[0]),
              secondName: club.nameOf(players[1]),
            })}
            <small class="soft">{gameName(game)}</small>
          </span>
          <RoomLink {room} mine={players.includes(club.me?.id ?? "")} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<section class="panel" aria-label={words.matches.results}>
  <h2 class="caps">{words.matches.results}</h2>
  <ul class="club-list">
    {#each all ? results : results.slice(0, FEW) as result (result.match)}
      {const how = $derived(result.ruled ? [words.tournament.decidedBy[result.ruled]] : [])}
      <li>
        <span class="main typed">
          {describeResult(result, club.nameOf)}
          <small class="soft">{[...how, gameName(result.game), date(result.ended_at)].join(" · ")}</small>
        </span>
        <a class="text-button" href="m/{result.match}">{words.matches.seeReplay}</a>
      </li>
    {:else}
      <li><small class="main soft">{words.matches.none}</small></li>
    {/each}
  </ul>
  {#if !all && results.length > FEW}
    <button class="text-button" onclick={() => (all = true)}>
      {words.matches.showAll({ count: results.length })}
    </button>
  {/if}
</section>
