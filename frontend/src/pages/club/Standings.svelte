<script lang="ts">
  import type { Standing } from "../../api/wire";
  import type { LiveClub } from "./live-club.svelte";
  import { words } from "./words";

  let { club, standings }: { club: LiveClub; standings: Standing[] } = $props();
</script>

<table class="club-table" aria-label={words.standings}>
  <thead>
    <tr>
      <th>{words.rank}</th><th class="name">{words.player}</th><th>{words.points}</th><th>
        {words.tiebreak}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each standings as { player, rank, points, tiebreak, withdrawn } (player)}
      <tr class={{ mine: player === club.me?.id }}>
        <td>{rank}</td>
        <th class="name typed" scope="row">
          {club.nameOf(player)}
          {#if withdrawn}<small class="soft">{words.withdrawn}</small>{/if}
        </th>
        <td><b>{words.number(points)}</b></td>
        <td class="soft">{words.number(tiebreak)}</td>
      </tr>
    {/each}
  </tbody>
</table>
