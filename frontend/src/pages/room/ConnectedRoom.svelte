<!-- A room, for someone who has a seat or watches: first the wait for a second player, then the match. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:room/missing";
  import { type Greeting, network } from "../../api/socket";
  import type { RoomInfo } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Lazy from "../../common/components/Lazy.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { calls } from "../../common/calls/calls.svelte";
  import { notices } from "../../common/notices.svelte";
  import { outbox } from "../../common/outbox/outbox.svelte";
  import { backgroundSender } from "../../common/outbox/senders";
  import { identity } from "../../common/identity/identity.svelte";
  import ConnectionNotice from "./ConnectionNotice.svelte";
  import { Session } from "./session.svelte";
  import LiveMatch from "./LiveMatch.svelte";
  import { reloadIfOutdated } from "../../common/upgrades";
  import { setTabState, tabState } from "../../common/tab-state";
  import { roomLesson } from "./room-lesson.svelte";
  import RoomLesson from "./RoomLesson.svelte";

  interface Props {
    room: RoomInfo;
    game: GameEntry<AnyGameTypes>;
    /** From joining, so that the table need not wait for the socket. */
    greeting?: Greeting;
  }
  let { room, game, greeting }: Props = $props();

  const browser = {
    network,
    outbox,
    showNotice: notices.add,
    takeCalls: calls.take,
    checkIdentity: identity.check,
    reloadIfOutdated,
  };
  const session = untrack(() => new Session(room, browser));
  untrack(() => greeting?.forEach((message) => session.onMessage(message)));
  const shown = $derived(session.states.playback.shown);

  onMount(() => calls.leaveToTable());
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
{:else if shown}
  <Lazy page part={game.load()}>
    {#snippet children(ui)}<LiveMatch {session} {game} {ui} {shown} />{/snippet}
  </Lazy>
{:else if session.room.match}
  <Loading />
{:else}
  <Lazy page part={import("./WaitingScreen.svelte")}>
    {#snippet children({ default: WaitingScreen })}<WaitingScreen room={session.room} {game} />{/snippet}
  </Lazy>
{/if}
<ConnectionNotice {session} />
