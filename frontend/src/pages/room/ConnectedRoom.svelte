<!-- A room, for someone who has a seat or watches: first the wait for a second player, then the match. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:room/missing";
  import shared from "messages:app/common";
  import { network } from "../../api/socket";
  import type { RoomInfo } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Loading from "../../common/components/Loading.svelte";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { notices } from "../../common/notices.svelte";
  import { outbox } from "../../common/outbox/outbox.svelte";
  import { backgroundSender } from "../../common/outbox/senders";
  import { identity } from "../../common/identity/identity.svelte";
  import ConnectionNotice from "./ConnectionNotice.svelte";
  import { Session } from "./session.svelte";
  import LiveMatch from "./LiveMatch.svelte";
  import { reloadIfOutdated, setTabState, tabState } from "./tab-state";
  import WaitingScreen from "./WaitingScreen.svelte";
  import { roomLesson } from "./room-lesson.svelte";
  import RoomLesson from "./RoomLesson.svelte";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyGameTypes> } = $props();

  const browser = {
    network,
    outbox,
    showNotice: notices.add,
    checkIdentity: identity.check,
    reloadIfOutdated,
  };
  const session = untrack(() => new Session(room, browser));
  // Fetched during the wait, so that the match starts at once. A failure is shown when the board is needed.
  const loading = untrack(() => game.load().catch(() => null));

  onMount(() => backgroundSender.leaveTo(session.room.code));

  $effect(() => {
    void identity.changes;
    const { unattended } = tabState();
    setTabState({ unattended: false });
    return untrack(() => session.connect(identity.token, !unattended));
  });
</script>

{#if session.connection === "gone"}
  <ErrorPage title={words.title} advice={words.gone} />
{:else if roomLesson.open}
  <RoomLesson room={session.room} {game} />
{:else if session.states.playback.shown}
  {#await loading}
    <Loading />
  {:then ui}
    {#if ui}
      <LiveMatch {session} {game} {ui} shown={session.states.playback.shown} />
    {:else}
      <ErrorPage title={shared.failed} advice={shared.notLoaded} retry />
    {/if}
  {/await}
{:else if session.room.match || (session.room.you === 1 && session.connection !== "up")}
  <Loading />
{:else}
  <WaitingScreen room={session.room} {game} />
{/if}
<ConnectionNotice {session} />
