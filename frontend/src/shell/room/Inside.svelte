<!-- A room, for someone who has a seat or watches: first the wait for a second player, then the table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { AnyShapes } from "../../games";
  import type { RoomInfo } from "../../net/wire";
  import type { GameEntry } from "../../table/contract";
  import Loading from "../parts/Loading.svelte";
  import Trouble from "../parts/Trouble.svelte";
  import { token } from "../player";
  import { words as shared } from "../words";
  import Connection from "./Connection.svelte";
  import { Session } from "./session.svelte";
  import Table from "./Table.svelte";
  import Waiting from "./Waiting.svelte";
  import { words } from "./words";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyShapes> } = $props();

  const session = untrack(() => new Session(room));
  // Fetched during the wait, so that the match starts at once. A failure is told when the table is needed.
  const loading = untrack(() => game.load().catch(() => null));

  $effect(() => {
    const mine = token.current;
    return untrack(() => session.connect(mine));
  });
</script>

{#if session.link === "gone"}
  <Trouble title={words.noRoom} advice={words.noRoomAdvice} />
{:else if session.feed.playback.shown}
  {#await loading}
    <Loading />
  {:then table}
    {#if table}
      <Table {session} {game} {table} shown={session.feed.playback.shown} />
    {:else}
      <Trouble title={shared.failed} advice={shared.notLoaded} retry />
    {/if}
  {/await}
{:else if session.room.match || (session.room.you === 1 && session.link !== "up")}
  <Loading />
{:else}
  <Waiting room={session.room} {game} />
{/if}
<Connection {session} />
