<!-- Who is playing whom outside the round on show, and the latest results. -->
<script lang="ts">
  import type { ClubInfo } from "../../api/wire";
  import { gameName } from "../../common/clubs/challenges";
  import { words as shared } from "../../common/words";
  import type { LiveClub } from "./live-club.svelte";
  import RoomLink from "./RoomLink.svelte";
  import { words } from "./words";

  let { club, info }: { club: LiveClub; info: ClubInfo } = $props();

  const FEW = 5;
  let all = $state(false);

  const inRound = $derived(info.pairings.filter(({ result }) => !result).map(({ room }) => room));
  const playing = $derived(info.playing.filter(({ room }) => !inRound.includes(room)));
</script>

{#if playing.length}
  <section class="panel" aria-label={words.playing}>
    <h2 class="caps">{words.playing}</h2>
    <ul class="club-list">
      {#each playing as { room, game, players } (room)}
        <li>
          <span class="main typed">
            {words.versus(club.nameOf(players[0]), club.nameOf(players[1]))}
            <small class="soft">{gameName(game)}</small>
          </span>
          <RoomLink {room} mine={players.includes(club.me?.id ?? "")} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if info.results.length}
  <section class="panel" aria-label={words.results}>
    <h2 class="caps">{words.results}</h2>
    <ul class="club-list">
      {#each all ? info.results : info.results.slice(0, FEW) as { match, game, players, winner, ended_at } (match)}
        {const [first, second] = $derived(players.map(club.nameOf))}
        <li>
          <span class="main typed">
            {winner === null
              ? words.drew(first, second)
              : winner
                ? words.beat(second, first)
                : words.beat(first, second)}
            <small class="soft">{gameName(game)} · {shared.date(ended_at)}</small>
          </span>
          <a class="text-button" href="m/{match}">{words.replay}</a>
        </li>
      {/each}
    </ul>
    {#if !all && info.results.length > FEW}
      <button class="text-button" onclick={() => (all = true)}>{words.showAll(info.results.length)}</button>
    {/if}
  </section>
{/if}
