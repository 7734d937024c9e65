<!-- A row for each player: each round's result and opponent, and what it adds to their tie-break. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { PageStanding } from "../api/wire";
  import { number } from "../kit/format";
  import { markOf } from "./describe";
  import type { LiveClub } from "./live-club.svelte";

  let { club, standings }: { club: LiveClub; standings: PageStanding[] } = $props();
</script>

<div class="stack">
  <small class="soft">{words.standings.crossTableKey} {words.standings.marksKey}</small>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scrolls" tabindex="0">
    <table class="club-table">
      <thead>
        <tr>
          <th>{words.standings.rankSign}</th><th class="name">{words.standings.player}</th>
          {#each standings[0]?.rounds.keys() ?? [] as index (index)}
            <th>{words.tournament.round({ round: index + 1 })}</th>
          {/each}
          <th>{words.standings.points}</th><th>{words.standings.tiebreak}</th>
        </tr>
      </thead>
      <tbody>
        {#each standings as { player, rank, points, tiebreak, rounds } (player)}
          <tr class={{ mine: player === club.me?.id }}>
            <td>{rank}</td>
            <th class="name" scope="row">{club.nameOf(player)}</th>
            {#each rounds as round, index (index)}
              {const opponent = $derived(club.nameOf(round.opponent ?? ""))}
              <td>
                {#if round.match}<a href="m/{round.match}">{markOf(round)}</a>{:else}{markOf(round)}{/if}
                <small class="opponent" title={opponent}>{opponent}</small>
                {#if round.kind !== "open"}<small class="soft">{number(round.tiebreak)}</small>{/if}
              </td>
            {/each}
            <td><b>{number(points)}</b></td>
            <td class="soft">{number(tiebreak)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .scrolls {
    overflow-x: auto;
    white-space: nowrap;
  }
  .club-table .name {
    position: sticky;
    left: 0;
    min-width: 6em;
    background: var(--panel);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  a {
    display: inline-block;
    min-width: 24px;
    color: inherit;
  }
  .opponent {
    max-width: 6.5em;
    margin-left: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  td small {
    display: block;
  }
</style>
