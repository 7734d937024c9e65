<!-- The page at m/ID: it fetches a finished match and its game's UI, or says why it can't. -->
<script lang="ts">
  import { onMount, type ComponentProps } from "svelte";
  import words from "messages:replay/refusals";
  import shared from "messages:app/common";
  import { findGame } from "../../games";
  import { hasCode } from "../../api/http";
  import type { Replay } from "../../api/wire";
  import { explain } from "../../common/notices.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { applyTheme } from "../../common/theme";
  import ReplayViewer from "../../match/replay/ReplayViewer.svelte";
  import { requestAsAnyone } from "../../common/player";

  let { id }: { id: string } = $props();

  let loaded = $state.raw<ComponentProps<typeof ReplayViewer>>();
  let failure = $state.raw<{ title: string; advice: string; retry?: boolean }>();

  const failed = (advice: string) => ({ title: shared.failed, advice, retry: true });

  function refused(error: unknown) {
    if (hasCode(error, "not_found")) return { title: words.unknown, advice: words.unknownAdvice };
    if (hasCode(error, "forbidden")) return { title: words.inPlay, advice: words.inPlayAdvice, retry: true };
    return failed(explain(error));
  }

  onMount(async () => {
    try {
      const replay = await requestAsAnyone<Replay>("GET", `matches/${id}/replay`);
      const game = findGame(replay.game);
      const ui = await game?.load().catch(() => null);
      const gameReview = await ui?.loadReview().catch(() => null);
      if (game && ui && gameReview) loaded = { replay, game, ui, gameReview };
      else failure = failed(game ? shared.notLoaded : words.unknownGame);
    } catch (error) {
      failure = refused(error);
    }
  });

  $effect(() => loaded && applyTheme(document.documentElement, loaded.game.theme));
</script>

{#if failure}
  <ErrorPage {...failure} />
{:else if loaded}
  <ReplayViewer {...loaded} />
{:else}
  <Loading />
{/if}
