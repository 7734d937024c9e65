<!-- The matches in play, apart from the displayed round's, and the latest results. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubInfo } from "../api/wire";
  import { date } from "../kit/format";
  import { gameName } from "./challenges";
  import type { LiveClub } from "./live-club.svelte";
  import RoomLink from "./RoomLink.svelte";

  let { club, info }: { club: LiveClub; info: ClubInfo } = $props();

  const FEW = 5;
  let all = $state(false);

  const inRound = $derived(info.pairings.filter(({ result }) => !result).map(({ room }) => room));
  const playing = $derived(info.playing.filter(({ room }) => !inRound.includes(room)));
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

{#if info.results.length}
  <section class="panel" aria-label={words.matches.results}>
    <h2 class="caps">{words.matches.results}</h2>
    <ul class="club-list">
      {#each all ? info.results : info.results.slice(0, FEW) as { match, game, players, winner, ended_at } (match)}
        {const [firstName, secondName] = $derived(players.map(club.nameOf))}
        <li>
          <span class="main typed">
            {winner === null
              ? words.matches.drew({ firstName, secondName })
              : winner
                ? words.matches.beat({ winner: secondName, loser: firstName })
                : words.matches.beat({ winner: firstName, loser: secondName })}
            <small class="soft">{gameName(game)} · {date(ended_at)}</small>
          </span>
          <a class="text-button" href="m/{match}">{words.matches.seeReplay}</a>
        </li>
      {/each}
    </ul>
    {#if !all && info.results.length > FEW}
      <button class="text-button" onclick={() => (all = true)}>
        {words.matches.showAll({ count: info.results.length })}
      </button>
    {/if}
  </section>
{/if}
