<!-- The page at r/CODE. Opening it takes no seat, and no socket until the visitor has one or chooses to watch. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { findGame } from "../../games";
  import { hasCode } from "../../api/http";
  import { backoff } from "../../api/backoff";
  import type { RoomInfo } from "../../api/wire";
  import { explain } from "../../common/notices.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { requestAsAnyone } from "../../common/player";
  import { applyTheme } from "../../common/theme";
  import { setTabState, tabState } from "./tab-state";
  import { words as shared } from "../../common/words";
  import JoinScreen from "./JoinScreen.svelte";
  import ConnectedRoom from "./ConnectedRoom.svelte";
  import { roomLesson } from "./room-lesson.svelte";
  import RoomLesson from "./RoomLesson.svelte";
  import { words } from "./words";

  let { code }: { code: string } = $props();

  let room = $state.raw<RoomInfo>();
  let missing = $state(false);
  let problem = $state("");
  let watching = $state(tabState().watching ?? false);

  const game = $derived(room && findGame(room.game));

  let mounted = true;
  let retry: number | undefined;

  async function load(failures: number) {
    try {
      room = await requestAsAnyone<RoomInfo>("GET", `rooms/${code}`);
      problem = "";
    } catch (error) {
      missing = hasCode(error, "not_found");
      problem = explain(error);
      if (!missing && mounted) retry = window.setTimeout(() => load(failures + 1), backoff(failures));
    }
  }

  onMount(() => {
    load(0);
    return () => {
      mounted = false;
      clearTimeout(retry);
    };
  });

  $effect(() => game && applyTheme(document.documentElement, game.theme));

  function watch() {
    watching = true;
    setTabState({ watching });
  }
</script>

{#if missing}
  <ErrorPage title={words.noRoom} advice={words.noRoomAdvice} />
{:else if problem || (room && !game)}
  <ErrorPage title={shared.failed} advice={problem || words.unknownGame} retry />
{:else if !room || !game}
  <Loading />
{:else if room.you === null && !watching && roomLesson.open}
  <RoomLesson {room} {game} />
{:else if room.you === null && !watching}
  <JoinScreen {room} {game} {watch} seated={(you) => (room = { ...room!, you })} />
{:else}
  <ConnectedRoom {room} {game} />
{/if}
