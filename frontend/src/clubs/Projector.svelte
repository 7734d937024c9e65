<!-- A club, to be read across a room. It follows the tournament, and long lists turn their pages by themselves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:clubs/page";
  import { request } from "../api/http";
  import type { ClubRows, LivelyMatch, PageStanding, ShownPairing } from "../api/wire";
  import { countdown } from "../kit/format";
  import QrCode from "../common/components/QrCode.svelte";
  import { publicAddress } from "../common/links";
  import { games } from "../games";
  import FeaturedMatch from "./FeaturedMatch.svelte";
  import { Featuring } from "./featuring";
  import type { LiveClub } from "./live-club.svelte";
  import { ladderOf, pairingsOf, standingsOf } from "./order";
  import Pairings from "./Pairings.svelte";
  import Podium from "./Podium.svelte";
  import Standings from "./Standings.svelte";

  let { club, rows, code }: { club: LiveClub; rows: ClubRows; code: string } = $props();

  const TURN_EVERY = 8000;
  /** The lists have this many lines between them. */
  const LINES = 13;
  const LETTERS = 42;
  const PAIRING_LINES = 5;
  /** Seconds for which the podium gives way to no match. */
  const PODIUM_FOR = 15 * 60;

  const featuring = new Featuring();
  let turns = $state(0);
  let featured = $state.raw<LivelyMatch>();

  const { tournament, name } = $derived(rows.club);
  const inRound = $derived(!!tournament?.open_count);
  const standings = $derived(standingsOf(rows));
  const pairings = $derived(tournament?.finished ? [] : pairingsOf(rows));
  const pairingLines = $derived.by(() =>
    pairings.reduce((sum, each) => sum + Math.ceil(pairingLength(each)), 0),
  );
  const lines = $derived(LINES - (pairings.length && Math.min(pairingLines, PAIRING_LINES) + 1));
  const hasPodium = $derived(
    !!tournament?.champions.length &&
      (!featured || club.clock.secondsUntil(tournament.changed_at + PODIUM_FOR) > 0),
  );
  const breakEnds = $derived(tournament?.next_round_at);
  const largeCode = $derived(!hasPodium && !breakEnds && !featured);
  const inPlay = $derived(`${inRound} ${Object.keys(rows.playing).length > 0}`);

  /** The present page. A row's `length` is its text's, as a fraction of a line. */
  function pageOf<T>(items: T[], size: number, length: (item: T) => number): T[] {
    const pages: T[][] = [];
    let used = size;
    for (const item of items) {
      const needed = Math.ceil(length(item));
      if (used + needed > size) [pages[pages.length], used] = [[], 0];
      pages.at(-1)!.push(item);
      used += needed;
    }
    return pages[turns % pages.length] ?? [];
  }

  const letters = (...ids: string[]) => ids.map(club.nameOf).join("").length;
  const pairingLength = ({ players }: ShownPairing) => (letters(...players) + 10) / LETTERS;
  const standingLength = ({ player, rounds, withdrawn, sitting_out }: PageStanding) =>
    (letters(player) + 1.5 * rounds.length + (withdrawn || sitting_out ? 9 : 0)) / (LETTERS - 17);

  async function feature() {
    const lively = await request<LivelyMatch[]>("GET", `clubs/${code}/lively`).catch(() => null);
    if (lively) featured = featuring.next(lively); // otherwise the header says that the server is away
  }

  $effect(() => {
    void inPlay;
    untrack(() => featured || feature());
  });

  $effect(() => {
    const timer = setInterval(() => (turns++, feature()), TURN_EVERY);
    return () => clearInterval(timer);
  });
</script>

<div class="projector sunburst">
  <section class="stage" aria-label={words.matches.playing}>
    {#if hasPodium}
      <div class="poster">
        <h2 class="gold">{words.tournament.finished}</h2>
        <Podium {club} {standings} />
      </div>
    {:else if breakEnds}
      <div class="poster" role="timer">
        <h2>{words.tournament.round({ round: tournament!.rounds_begun + 1 })}</h2>
        <p class="countdown gold">{countdown(club.clock.secondsUntil(breakEnds))}</p>
      </div>
    {:else if featured}
      {#key featured.room}<FeaturedMatch {featured} />{/key}
    {:else}
      <div class="poster">
        {#if tournament?.finished}<p class="gold">{words.tournament.finished}</p>{/if}
        <QrCode text={publicAddress(`c/${code}`)} />
        <p>{words.scanToJoin}</p>
      </div>
    {/if}
  </section>
  <aside>
    <header class="spread">
      <div class="typed">
        <h1 class="gold"><a href="c/{code}"><bdi>{name}</bdi></a></h1>
        {#if club.offline}<small class="problem">{words.offline}</small>
        {:else if !largeCode}<small class="soft">{words.scanToJoin}</small>{/if}
      </div>
      {#if !largeCode}<QrCode text={publicAddress(`c/${code}`)} />{/if}
    </header>
    {#if tournament && pairings.length}
      <div>
        <h2 class="gold">{words.tournament.round({ round: tournament.round })}</h2>
        <Pairings {club} round={tournament.round} pairings={pageOf(pairings, PAIRING_LINES, pairingLength)} />
      </div>
    {/if}
    {#if standings.length}
      <Standings {club} standings={pageOf(standings, lines, standingLength)} />
    {:else}
      <ul class="club-list">
        {#each pageOf(ladderOf(rows, games[0].key, club.show.rows), lines, () => 1) as { id } (id)}
          <li><span class="main">{club.nameOf(id)}</span></li>
        {/each}
      </ul>
    {/if}
  </aside>
</div>

<style>
  .projector {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 23em);
    height: calc(100dvh - var(--banner));
    min-height: 0;
    font-size: min(3.1vh, 2.35vw);
  }
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }
  .poster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: 0.8em;
    padding: 0.5em;
    font-size: 1.4em;
    --podium-names: 0.66em;
    text-align: center;
  }
  .poster h2 {
    font-size: 1.3em;
  }
  .poster :global(.qr) {
    width: min(60vh, 38vw);
    height: min(60vh, 38vw);
  }
  .countdown {
    font-size: 3.5em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1;
  }
  aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4em;
    padding: 0.5em 0.7em;
    overflow: auto;
    border-left: 1px solid var(--gold-deep);
    background: var(--panel);
    line-height: 1.35;
  }
  header :global(.qr) {
    flex: none;
    width: 5.4em;
    height: 5.4em;
  }
  h1 {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    font-size: 1.25em;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  aside h2 {
    font-size: 1.1em;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  aside :global(small) {
    font-size: 0.75em;
  }
  aside :global(.club-list > li) {
    flex-wrap: nowrap;
    min-height: 0;
    padding: 0.1em 0;
  }
  aside :global(.club-list .main small) {
    display: inline;
  }
  aside :global(.club-table :is(th, td)) {
    padding: 0.1em 0.3em;
  }
  aside :global(.club-table thead th) {
    font-size: 0.65em;
  }
  @media (orientation: portrait) {
    .projector {
      grid-template: minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
      font-size: min(1.9vh, 4.2vw);
    }
  }
</style>
