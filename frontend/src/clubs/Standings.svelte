<script lang="ts">
  import words from "messages:clubs/page";
  import type { Standing } from "../api/wire";
  import { number } from "../kit/format";
  import type { LiveClub } from "./live-club.svelte";

  let { club, standings }: { club: LiveClub; standings: Standing[] } = $props();
</script>

<table class="club-table" aria-label={words.standings.heading}>
  <thead>
    <tr>
      <th>{words.standings.rankSign}</th><th class="name">{words.standings.player}</th><th>
        {words.standings.points}
      </th><th>
        {words.standings.tiebreak}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { player, rank, points, tiebreak, withdrawn } (player)}
      <tr class={{ mine: player === club.me?.id }}>
        <td>{rank}</td>
        <th class="name typed" scope="row">
          {club.nameOf(player)}
          {#if withdrawn}<small class="soft">{words.standings.hasWithdrawn}</small>{/if}
        </th>
        <td><b>{number(points)}</b></td>
        <td class="soft">{number(tiebreak)}</td>
      </tr>
    {/each}
  </tbody>
</table>
