<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { games } from "../../games";
  import type { MyRoom, Rivalry } from "../../api/wire";
  import Art from "../../kit/Art.svelte";
  import { explain } from "../../common/notices.svelte";
  import NameField from "../../common/components/NameField.svelte";
  import { outbox } from "../../common/outbox/outbox.svelte";
  import { identity } from "../../common/identity/identity.svelte";
  import { requestOr } from "../../common/player";
  import { words as shared } from "../../common/words";
  import Account from "./Account.svelte";
  import GameCard from "./GameCard.svelte";
  import JoinPanel from "./JoinPanel.svelte";
  import MyRooms from "./MyRooms.svelte";
  import RedeemTransfer from "./RedeemTransfer.svelte";
  import Results from "./Results.svelte";
  import { words } from "./words";

  const REFRESH_EVERY = 30_000;

  let rooms = $state.raw<MyRoom[]>();
  let rivalries = $state.raw<Rivalry[]>([]);
  let problem = $state("");

  const urgent = $derived(rooms?.some((room) => room.your_turn));

  async function refresh() {
    const asker = identity.changes;
    try {
      const mine = await Promise.all([
        requestOr<MyRoom[]>(() => [], "GET", "me/rooms"),
        requestOr<Rivalry[]>(() => [], "GET", "me/results"),
      ]);
      if (asker === identity.changes) [rooms, rivalries] = mine;
      problem = "";
    } catch (error) {
      problem = explain(error);
    }
  }

  const refreshInSight = () => document.hidden || refresh();

  // What was sent late changes the list.
  onMount(() => outbox.subscribe((item) => item && outbox.isSlow(item) && refresh()));

  $effect(() => {
    void identity.changes;
    untrack(refresh);
    const timer = setInterval(refreshInSight, REFRESH_EVERY);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{shared.title(words.title)}</title></svelte:head>
<svelte:document onvisibilitychange={refreshInSight} />

<div class="home sunburst">
  <header>
    <h1 class="gold"><Art name="logo" /><span class="sr-only">{shared.product}</span></h1>
    <p>{words.tagline}</p>
  </header>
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
      <div class={["rooms", { urgent }]}><MyRooms {rooms} {problem} {refresh} /></div>
    </div>
    {#if rivalries.length}<div class="results"><Results {rivalries} /></div>{/if}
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
    font-weight: 500;
    letter-spacing: 0.22em;
    text-transform: uppercase;
  }
  header p::before,
  header p::after {
    content: "";
    width: 72px;
    border-top: 3px double var(--gold-deep);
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
