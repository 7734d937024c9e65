<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import ConfirmDialog from "../common/components/ConfirmDialog.svelte";
  import LanguageSwitch from "../common/components/LanguageSwitch.svelte";
  import ShareLink from "../common/components/ShareLink.svelte";
  import TopBar from "../common/components/TopBar.svelte";
  import { publicAddress } from "../common/links";
  import { requestAsPlayer } from "../common/player";
  import { go } from "../common/router.svelte";
  import Challenges from "./Challenges.svelte";
  import Champions from "./Champions.svelte";
  import JoinClub from "./JoinClub.svelte";
  import Noticeboard from "./Noticeboard.svelte";
  import Ladder from "./Ladder.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import Matches from "./Matches.svelte";
  import Tournaments from "./Tournaments.svelte";

  let { club, rows, code }: { club: LiveClub; rows: ClubRows; code: string } = $props();

  const MOST_ROWS = 2000;

  let inviting = $state(false);
  let replacing = $state(false);
  let leaving = $state(false);

  const inTournament = $derived(!!rows.club.tournament && !rows.club.tournament.finished);

  const showMore = () => club.ask({ rows: Math.min(club.show.rows * 4, MOST_ROWS) });

  async function leave() {
    await requestAsPlayer("DELETE", `clubs/${code}/members/${club.me?.id}`);
    go("./");
  }
</script>

{#snippet link()}
  <ShareLink url={publicAddress(`c/${code}`)} label={words.link}>
    <p>{words.linkPurpose}</p>
    {#if club.me?.organiser}
      <button class="text-button" onclick={() => (replacing = true)}>{words.replaceLink}</button>
    {/if}
  </ShareLink>
{/snippet}

<div class="sunburst">
  <TopBar>
    {#if club.me}<button class="tool" onclick={() => (inviting = true)}>{words.invite}</button>{/if}
  </TopBar>
  <main>
    <header class="wide">
      <h1 class="typed gold"><bdi>{rows.club.name}</bdi></h1>
      <p>{words.members.count({ all: rows.club.member_count, online: rows.club.online_count })}</p>
    </header>
    {#if club.offline}<p class="wide problem" role="status">{words.offline}</p>{/if}
    <div class="stack">
      {#if !club.me}<JoinClub {code} />{/if}
      {#if !inTournament}<Noticeboard {club} {rows} {code} />{/if}
      <Tournaments {club} {rows} {code} />
      {#if inTournament}<Noticeboard {club} {rows} {code} />{/if}
      <Challenges {club} {rows} {code} />
    </div>
    <div class="stack">
      {#if club.me && rows.club.member_count === 1}
        <section class="panel">
          <h2 class="caps">{words.invite}</h2>
          {@render link()}
        </section>
      {/if}
      <Ladder {club} {rows} {code} />
      <Matches {club} {rows} />
      <Champions {club} {rows} />
    </div>
    {#if rows.club.has_more && club.show.rows < MOST_ROWS}
      <button class="button wide" onclick={showMore}>{words.showMore}</button>
    {/if}
    <footer class="wide row">
      <a class="text-button" href="c/{code}/projector">{words.projector}</a>
      {#if club.me}<button class="text-button" onclick={() => (leaving = true)}>{words.leave}</button>{/if}
      {#if club.me}<JoinClub {code} isMember />{/if}
      <LanguageSwitch />
    </footer>
  </main>
</div>

<Dialog title={words.invite} bind:open={inviting}>{@render link()}</Dialog>
<ConfirmDialog
  title={words.replaceLink}
  text={words.replaceWarning}
  yes={words.replaceLink}
  bind:open={replacing}
  confirmed={() => requestAsPlayer("POST", `clubs/${code}/link`)}
/>
<ConfirmDialog
  title={words.leave}
  text={words.leaveWarning}
  yes={words.leave}
  bind:open={leaving}
  confirmed={leave}
/>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22rem;
    align-items: start;
    gap: var(--s4);
    max-width: 70rem;
    margin: 0 auto;
    padding: var(--s4) var(--s3);
  }
  main > .stack {
    gap: inherit;
  }
  header {
    display: grid;
    gap: var(--s1);
    padding-bottom: var(--s3);
    border-bottom: 3px double var(--gold-deep);
    text-align: center;
  }
  h1 {
    font-size: clamp(var(--size-xl), 6vw, 3.25rem);
    line-height: 1.1;
  }
  header p {
    font-size: var(--size-s);
    letter-spacing: var(--tracking);
    text-transform: uppercase;
  }
  .wide {
    grid-column: 1 / -1;
  }
  footer {
    justify-content: center;
    flex-wrap: wrap;
    gap: 0 var(--s5);
    text-align: center;
  }
  @media (width < 800px) {
    main {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
