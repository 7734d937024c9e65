<script lang="ts">
  import words from "messages:clubs/page";
  import type { PageStanding } from "../api/wire";
  import { number } from "../kit/format";
  import { markOf } from "./describe";
  import type { LiveClub } from "./live-club.svelte";

  let { club, standings }: { club: LiveClub; standings: PageStanding[] } = $props();
</script>

<table class="club-table" aria-label={words.standings.heading}>
  <thead>
    <tr>
      <th>{words.standings.rankSign}</th>
      <th class="name">{words.standings.player}</th>
      <th>{words.standings.points}</th>
      <th>{words.standings.tiebreak}</th>
      <th>{words.standings.csvHeadings.wins}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { player, rank, points, tiebreak, wins, withdrawn, sitting_out, rounds } (player)}
      <tr class={{ mine: player === club.me?.id }}>
        <td>{rank}</td>
        <th class="name" scope="row">
          <div>
            <span class="who typed">{club.nameOf(player)}</span>
            {#if withdrawn || sitting_out}
              <small class="soft">
                {withdrawn ? words.standings.hasWithdrawn : words.standings.sittingOut}
              </small>
            {/if}
            <small class="marks soft">{rounds.map(markOf).join(" ")}</small>
          </div>
        </th>
        <td><b>{number(points)}</b></td>
        <td class="soft">{number(tiebreak)}</td>
        <td class="soft">{number(wins)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5em;
  }
  .marks {
    margin-left: auto;
    word-spacing: 0.2em;
  }
  @media (width < 480px) {
    table :is(th, td) {
      padding-inline: 0.3em;
    }
    table thead th {
      white-space: normal;
    }
    .marks {
      flex-basis: 100%;
    }
  }
</style>
