<!-- The first three ranks. Those who share one stand on its step together. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { Standing } from "../api/wire";
  import { number } from "../kit/format";
  import type { LiveClub } from "./live-club.svelte";
  import Trophy from "./Trophy.svelte";

  let { club, standings }: { club: LiveClub; standings: Standing[] } = $props();

  const MOST_ON_A_STEP = 3;

  const steps = $derived(
    [1, 2, 3]
      .map((rank) => ({ rank, players: standings.filter((each) => each.rank === rank && each.points > 0) }))
      .filter(({ players }) => players.length),
  );
</script>

<ol aria-label={words.champions.podium}>
  {#each steps as { rank, players } (rank)}
    <li style:order={[0, 2, 1, 3][rank]} class={{ first: rank === 1 }}>
      {#if rank === 1}<Trophy />{/if}
      {#each players.slice(0, MOST_ON_A_STEP) as { player } (player)}<b>{club.nameOf(player)}</b>{/each}
      {#if players.length > MOST_ON_A_STEP}
        <span>{number(players.length - MOST_ON_A_STEP, { signDisplay: "always" })}</span>
      {/if}
      <div class="step" style:min-height="{5.6 - 0.9 * rank}em">
        <span class="rank">{rank}</span>
        <small>{words.champions.points({ points: players[0].points })}</small>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
    width: 100%;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    flex: 0 1 9em;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.15em;
    min-width: 0;
    text-align: center;
  }
  .first {
    color: var(--gold);
  }
  b {
    font-size: var(--podium-names, 1em);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .step {
    display: grid;
    align-content: center;
    width: 100%;
    border: 1px solid var(--gold-deep);
    border-top: 0.25em double var(--gold);
    background: var(--night);
    color: var(--text);
    line-height: 1.1;
  }
  .first .step {
    background: linear-gradient(var(--gold-light), var(--gold) 55%, #d9a033);
    color: var(--ink);
  }
  .rank {
    font: 1.6em / 1 var(--font-display);
  }
  small {
    font-size: 0.75em;
  }
</style>
