<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { games } from "../../games";
  import { network } from "../../api/socket";
  import type { Rivalry } from "../../api/wire";
  import Art from "../../kit/Art.svelte";
  import { explain } from "../../common/notices.svelte";
  import NameField from "../../common/components/NameField.svelte";
  import BlockedWarning from "../../common/identity/BlockedWarning.svelte";
  import { identity } from "../../common/identity/identity.svelte";
  import { countOnIcon, waitsOnMe } from "../../common/my-rooms";
  import { requestOr } from "../../common/player";
  import shared from "messages:app/common";
  import Account from "./Account.svelte";
  import GameCard from "./GameCard.svelte";
  import JoinPanel from "./JoinPanel.svelte";
  import { LiveRooms } from "./live-rooms.svelte";
  import MyClubs from "../../clubs/MyClubs.svelte";
  import MyRooms from "./MyRooms.svelte";
  import { opponentNames } from "./opponent-names";
  import RecoveryOffer from "./RecoveryOffer.svelte";
  import RedeemTransfer from "./RedeemTransfer.svelte";
  import Results from "./Results.svelte";
  import words from "messages:home/page";

  const live = new LiveRooms(network, identity.check);
  let rivalries = $state.raw<Rivalry[]>([]);
  let resultsProblem = $state("");

  const player = $derived(identity.player?.id);
  const rooms = $derived(identity.session && !player ? [] : live.rooms);
  const waiting = $derived(rooms?.filter(waitsOnMe).length ?? 0);
  const urgent = $derived(rooms?.some((room) => room.your_turn || room.offer || room.unread));
  const nameOf = $derived(opponentNames([...rivalries, ...(rooms ?? [])].map((each) => each.opponent)));
  const finished = $derived(rooms?.flatMap((room) => (room.result ? room.match : [])).join());

  async function loadResults(asker: string) {
    try {
      const loaded = await requestOr<Rivalry[]>(() => [], "GET", "me/results");
      if (asker === player) rivalries = loaded;
      resultsProblem = "";
    } catch (error) {
      resultsProblem = explain(error);
    }
  }

  // Another device may have changed my name.
  const checkInSight = () => document.hidden || !identity.session || identity.check();
  onMount(() => void checkInSight());

  $effect(() => {
    rivalries = [];
    if (player) return untrack(() => live.connect(identity.token));
  });

  $effect(() => {
    if (player && finished !== undefined) untrack(() => loadResults(player));
  });

  $effect(() => rooms && countOnIcon(rooms));
</script>

<svelte:head><title>{shared.title({ page: words.title({ waiting }) })}</title></svelte:head>
<svelte:document onvisibilitychange={checkInSight} />

<div class="home sunburst">
  <header>
    <h1 class="gold"><Art name="logo" /><span class="sr-only">{shared.product}</span></h1>
    <p>{words.tagline}</p>
  </header>
  <BlockedWarning />
  <main>
    <div class="games">
      {#each games as game (game.key)}<GameCard {game} />{/each}
    </div>
    <div class="side">
      <section class="panel">
        <h2 class="caps">{shared.yourName}</h2>
        <NameField labelled />
      </section>
      <JoinPanel />
      <MyClubs />
      <div class={["rooms", { urgent }]}>
        <MyRooms {rooms} {nameOf} at={live.at} problem={live.offline ? words.listOffline : resultsProblem}>
          {#if player}<RecoveryOffer rooms={rooms ?? []} {rivalries} />{/if}
        </MyRooms>
      </div>
    </div>
    {#if rivalries.length}<div class="results"><Results {rivalries} {nameOf} /></div>{/if}
  </main>
  <Account />
</div>
<RedeemTransfer />

<style>
  .home {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1192px);
    place-content: center;
    padding: 26px 44px 18px;
  }
  .home::before {
    content: "";
    position: absolute;
    inset: 10px;
    border: 3px double var(--gold-deep);
    pointer-events: none;
  }
  header {
    display: grid;
    justify-items: center;
    gap: var(--s1);
    margin-bottom: var(--s5);
  }
  h1 > :global(svg) {
    width: min(480px, 76vw, 70vh);
    aspect-ratio: 578 / 88;
  }
  header p {
    display: flex;
    align-items: center;
    gap: var(--s4);
    font-size: clamp(0.6875rem, 2.9vw, var(--size-s));
    font-weight: 400;
    letter-spacing: 0.22em;
    text-transform: uppercase;
  }
  header p::before,
  header p::after {
    content: "";
    width: 72px;
    border-top: 3px double var(--gold-deep);
  }
  .home > :global(.warning) {
    margin-bottom: var(--s4);
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 300px;
    gap: var(--s5);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(310px, 100%), 1fr));
    align-content: start;
    gap: inherit;
  }
  .side,
  .rooms {
    display: flex;
    flex-direction: column;
    gap: var(--s4);
  }
  .rooms {
    flex: 1;
  }
  .results {
    grid-column: 1 / -1;
  }
  @media (width < 1100px) {
    .home {
      --picture-height: min(330px, max(27vh, 190px));
      padding: var(--s4) var(--s3);
    }
    .home::before,
    header p::before,
    header p::after {
      display: none;
    }
    header {
      margin-bottom: var(--s4);
    }
    header p {
      letter-spacing: 0.14em;
    }
    main {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--s4);
    }
    .side {
      display: contents;
    }
    /* On a small screen, a room that waits on me comes before all else. */
    .urgent {
      order: -1;
    }
  }
</style>
