<!-- The page at r/CODE. Opening it takes no seat, and no socket until the visitor has one or chooses to watch. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:room/missing";
  import shared from "messages:app/common";
  import { findGame } from "../../games";
  import { hasCode } from "../../api/http";
  import { backoff } from "../../api/backoff";
  import type { Greeting } from "../../api/socket";
  import type { RoomInfo } from "../../api/wire";
  import { identity } from "../../common/identity/identity.svelte";
  import { explain } from "../../common/notices.svelte";
  import Lazy from "../../common/components/Lazy.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { requestAsAnyone } from "../../common/player";
  import { applyTheme } from "../../common/theme";
  import { setTabState, tabState } from "../../common/tab-state";
  import { takeEmbeddedRoom } from "./embedded-room";
  import { takeSeat } from "./take-seat";
  import JoinScreen from "./JoinScreen.svelte";
  import { roomLesson } from "./room-lesson.svelte";
  import RoomLesson from "./RoomLesson.svelte";

  /** `prefetchHome` keeps the way home open while the link is down. */
  let { code, prefetchHome }: { code: string; prefetchHome(): void } = $props();

  /** A phone that slept may send a request on a dead connection, so another follows. */
  const ASK_AGAIN_AFTER = 3000;
  const SETTLED_AFTER = 5000;

  let embedded = takeEmbeddedRoom();
  let room = $state.raw(embedded);
  let greeting = $state.raw<Greeting>();
  let missing = $state(false);
  let problem = $state("");
  let watching = $state(tabState().watching ?? false);

  const game = $derived(room && findGame(room.game));

  const loadTable = () => import("./ConnectedRoom.svelte");

  // A failure is shown when the table is needed.
  const prefetch = () => Promise.allSettled([loadTable(), game?.load()]);

  // An invitation is painted, and has its fonts, before the table is fetched.
  $effect(() => {
    if (!game) return;
    if (untrack(() => room?.you === null && !watching))
      requestAnimationFrame(() => setTimeout(() => document.fonts.ready.then(prefetch)));
    else prefetch().then(prefetchHome);
  });

  let joining = false;
  let retry: number | undefined;
  /** Counts what makes an answer on its way out of date. */
  let cancelled = 0;

  async function load(failures: number) {
    const asked = cancelled;
    retry = window.setTimeout(() => load(failures), ASK_AGAIN_AFTER);
    try {
      const loaded = await requestAsAnyone<RoomInfo>("GET", `rooms/${code}`);
      if (asked !== cancelled) return;
      cancelLoad();
      [room, greeting, problem] = [loaded, undefined, ""];
    } catch (error) {
      if (asked !== cancelled) return;
      cancelLoad();
      missing = hasCode(error, "not_found");
      problem = explain(error);
      if (!missing) retry = window.setTimeout(() => load(failures + 1), backoff(failures));
    }
  }

  function cancelLoad() {
    cancelled++;
    clearTimeout(retry);
  }

  // Another player has another seat, or none.
  $effect(() => {
    void identity.changes;
    // A cache on the way may have given a newcomer's page to a player.
    if (embedded && !identity.player) return;
    embedded = undefined;
    if (!joining) untrack(() => load(0));
    return cancelLoad;
  });

  async function join() {
    joining = true;
    greeting = await takeSeat(code).finally(() => (joining = false));
    cancelLoad();
    [room, problem] = [greeting[0], ""];
    setTimeout(prefetchHome, SETTLED_AFTER);
  }

  $effect(() => game && applyTheme(document.documentElement, game.theme));

  function watch() {
    watching = true;
    setTabState({ watching });
  }
</script>

{#if missing}
  <ErrorPage title={words.title} advice={words.wrongLink} />
{:else if problem || (room && !game)}
  <ErrorPage title={shared.failed} advice={problem || words.unknownGame} retry />
{:else if !room || !game}
  <Loading />
{:else if room.you === null && !watching && roomLesson.open}
  <RoomLesson {room} {game} />
{:else if room.you === null && !watching}
  <JoinScreen {room} {game} {watch} {join} />
{:else}
  <Lazy page part={loadTable()}>
    {#snippet children({ default: ConnectedRoom })}<ConnectedRoom room={room!} {game} {greeting} />{/snippet}
  </Lazy>
{/if}
