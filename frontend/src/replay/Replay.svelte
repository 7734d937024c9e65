<!-- The page at m/ID: it fetches a finished match and its game's table, or says why it can't. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { findGame, type AnyShapes } from "../games";
  import { call, hasCode } from "../net/api";
  import type { Replay } from "../net/wire";
  import { explain } from "../shell/notices.svelte";
  import Loading from "../shell/parts/Loading.svelte";
  import Trouble from "../shell/parts/Trouble.svelte";
  import { dress } from "../shell/theme";
  import { words as shared } from "../shell/words";
  import type { GameEntry, GameTable } from "../table/contract";
  import Theatre from "./Theatre.svelte";
  import { words } from "./words";

  let { id }: { id: string } = $props();

  let loaded = $state.raw<{ replay: Replay; game: GameEntry<AnyShapes>; table: GameTable<AnyShapes> }>();
  let trouble = $state.raw<{ title: string; advice: string; retry?: boolean }>();

  const failed = (advice: string) => ({ title: shared.failed, advice, retry: true });

  function refused(error: unknown) {
    if (hasCode(error, "not_found")) return { title: words.unknown, advice: words.unknownAdvice };
    if (hasCode(error, "forbidden")) return { title: words.inPlay, advice: words.inPlayAdvice, retry: true };
    return failed(explain(error));
  }

  onMount(async () => {
    try {
      const replay = await call<Replay>("GET", `matches/${id}/replay`);
      const game = findGame(replay.game);
      const table = await game?.load().catch(() => null);
      if (game && table) loaded = { replay, game, table };
      else trouble = failed(game ? shared.notLoaded : words.unknownGame);
    } catch (error) {
      trouble = refused(error);
    }
  });

  $effect(() => loaded && dress(document.documentElement, loaded.game.theme));
</script>

{#if trouble}
  <Trouble {...trouble} />
{:else if loaded}
  <Theatre {...loaded} />
{:else}
  <Loading />
{/if}
