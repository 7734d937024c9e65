<!-- The page at r/CODE. Opening it takes no seat, and no socket until the visitor has one or chooses to watch. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { findGame } from "../../games";
  import { call, hasCode } from "../../net/api";
  import { backoff } from "../../net/backoff";
  import type { RoomInfo } from "../../net/wire";
  import { explain } from "../notices.svelte";
  import Loading from "../parts/Loading.svelte";
  import Trouble from "../parts/Trouble.svelte";
  import { callOr } from "../player";
  import { dress } from "../theme";
  import { note, noted } from "../visit";
  import { words as shared } from "../words";
  import Invitation from "./Invitation.svelte";
  import Inside from "./Inside.svelte";
  import { words } from "./words";

  let { code }: { code: string } = $props();

  let room = $state.raw<RoomInfo>();
  let missing = $state(false);
  let problem = $state("");
  let watching = $state(noted().watching ?? false);

  const game = $derived(room && findGame(room.game));

  let mounted = true;
  let retry: number | undefined;

  async function load(failures: number) {
    const path = `rooms/${code}`;
    try {
      room = await callOr(() => call<RoomInfo>("GET", path), "GET", path);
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

  $effect(() => game && dress(document.documentElement, game.theme));

  function watch() {
    watching = true;
    note({ watching });
  }
</script>

{#if missing}
  <Trouble title={words.noRoom} advice={words.noRoomAdvice} />
{:else if problem || (room && !game)}
  <Trouble title={shared.failed} advice={problem || words.unknownGame} retry />
{:else if !room || !game}
  <Loading />
{:else if room.you === null && !watching}
  <Invitation {room} {game} {watch} seated={(you) => (room = { ...room!, you })} />
{:else}
  <Inside {room} {game} />
{/if}
