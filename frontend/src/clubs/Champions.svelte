<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import { LANGUAGE, list } from "../kit/format";
  import { gameName } from "./challenges";
  import type { LiveClub } from "./live-club.svelte";
  import { sorted } from "./order";
  import Trophy from "./Trophy.svelte";

  let { club, rows }: { club: LiveClub; rows: ClubRows } = $props();

  const won = $derived(
    sorted(rows.tournaments, (each) => -each.created_at).filter((each) => each.champions.length),
  );
  const day = (seconds: number) =>
    new Date(seconds * 1000).toLocaleDateString(LANGUAGE, { dateStyle: "medium" });

  function show(tournament: string) {
    club.ask({ tournament, round: undefined });
    document.getElementById("tournament")?.scrollIntoView();
  }
</script>

<section class="panel" aria-label={words.champions.heading}>
  <h2 class="caps">{words.champions.heading}</h2>
  <ul class="club-list">
    {#each won as { id, champions, terms, created_at } (id)}
      <li>
        <Trophy />
        <button class="main typed" onclick={() => show(id)}>
          <b>{list(champions.map(club.nameOf))}</b>
          <small class="soft">{gameName(terms.game)} · {day(created_at)}</small>
        </button>
      </li>
    {:else}
      <li class="soft"><Trophy /><small class="main">{words.champions.none}</small></li>
    {/each}
  </ul>
</section>

<style>
  li:not(.soft) > :global(svg) {
    color: var(--gold);
  }
  button {
    text-align: left;
  }
  button:hover b {
    color: var(--gold-light);
  }
</style>
