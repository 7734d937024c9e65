<!-- A club, to be read across a room. Long lists turn their pages by themselves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:clubs/page";
  import type { ClubInfo, ClubRoom } from "../api/wire";
  import QrCode from "../common/components/QrCode.svelte";
  import { publicAddress } from "../common/links";
  import FeaturedMatch from "./FeaturedMatch.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import Pairings from "./Pairings.svelte";
  import Standings from "./Standings.svelte";

  let { club, info, code }: { club: LiveClub; info: ClubInfo; code: string } = $props();

  const TURN_EVERY = 8000;
  const STANDINGS_SHOWN = 8;
  const PAIRINGS_SHOWN = 4;

  let turns = $state(0);
  let featured = $state.raw<ClubRoom>();
  let showingResult = false;

  const tournament = $derived(info.tournament);

  function pageOf<T>(items: T[], size: number): T[] {
    const first = (turns % Math.ceil(items.length / size)) * size;
    return items.slice(first, first + size);
  }

  /** The featured match changes to the highest board in play once its result has shown for a whole interval. */
  function feature() {
    if (info.playing.some(({ room }) => room === featured?.room)) return;
    showingResult = featured !== undefined && !showingResult;
    if (showingResult) return;
    const boards = info.pairings.map((pairing) => info.playing.find(({ room }) => room === pairing.room));
    featured = boards.find(Boolean) ?? info.playing[0];
  }

  $effect(() => {
    if (!featured && info.playing.length) untrack(feature);
  });

  $effect(() => {
    const timer = setInterval(() => (turns++, feature()), TURN_EVERY);
    return () => clearInterval(timer);
  });
</script>

<div class="projector sunburst">
  <section class="board" aria-label={words.matches.playing}>
    {#if featured}
      {#key featured.room}<FeaturedMatch {featured} names={featured.players.map(club.nameOf)} />{/key}
    {:else}
      <div class="large"><QrCode text={publicAddress(`c/${code}`)} /></div>
      <p>{words.scanToJoin}</p>
    {/if}
  </section>
  <aside class="stack">
    <header class="spread">
      <div>
        <h1 class="typed gold"><a href="c/{code}"><bdi>{info.name}</bdi></a></h1>
        {#if club.offline}<p class="problem">{words.offline}</p>
        {:else if featured}<p class="soft">{words.scanToJoin}</p>{/if}
      </div>
      {#if featured}<QrCode text={publicAddress(`c/${code}`)} />{/if}
    </header>
    {#if tournament?.rounds_begun && !tournament.finished}
      <div>
        <h2 class="gold">{words.tournament.round({ round: tournament.rounds_begun })}</h2>
        <Pairings {club} pairings={pageOf(info.pairings, PAIRINGS_SHOWN)} />
      </div>
    {/if}
    {#if tournament?.standings.length}
      <Standings {club} standings={pageOf(tournament.standings, STANDINGS_SHOWN)} />
    {:else}
      <ul class="club-list">
        {#each pageOf(info.members, STANDINGS_SHOWN) as { id } (id)}<li class="typed">
            {club.nameOf(id)}
          </li>{/each}
      </ul>
    {/if}
  </aside>
</div>

<style>
  .projector {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    height: calc(100dvh - var(--banner));
    font-size: clamp(1rem, 2.8vh, 2vw);
  }
  .board {
    display: grid;
    min-height: 0;
  }
  .board:has(.large) {
    place-content: center;
    justify-items: center;
    gap: 1em;
    font-size: 1.6em;
    text-align: center;
  }
  .large :global(.qr) {
    width: min(60vh, 50vw);
    height: min(60vh, 50vw);
  }
  aside {
    gap: 0.6em;
    padding: 0.8em 1em;
    overflow: auto;
    border-left: 1px solid var(--gold-deep);
    background: var(--panel);
  }
  header :global(.qr) {
    width: 20vh;
    height: 20vh;
  }
  h1 {
    font-size: 1.7em;
  }
  h2 {
    font-size: 1.1em;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  aside :global(.club-list > li) {
    justify-content: start;
    min-height: 0;
    padding: 0.1em 0;
  }
  aside :global(.club-table :is(th, td)) {
    padding-block: 0.1em;
  }
  @media (orientation: portrait) {
    .projector {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
