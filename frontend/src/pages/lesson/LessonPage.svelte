<!-- The page at learn/GAME. -->
<script lang="ts">
  import words from "messages:match/lesson";
  import shared from "messages:app/common";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { go } from "../../common/router.svelte";
  import { applyTheme } from "../../common/theme";
  import { findGame } from "../../games";
  import Lesson from "../../match/lesson/Lesson.svelte";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { createRoom, lastSettings } from "../../common/room-settings/room-settings";

  let { key }: { key: string } = $props();

  const game = $derived(findGame(key));
  const starting = new AsyncAction();
  const start = () => starting.run(() => createRoom(lastSettings(key, true)));

  $effect(() => game && applyTheme(document.documentElement, game.theme));
</script>

{#if game?.loadLesson}
  <Lesson {game} leave={() => go("./")}>
    {#snippet onward()}
      <button class="button primary" aria-busy={starting.busy} onclick={start}>{words.startMatch}</button>
      <ErrorText text={starting.problem} />
    {/snippet}
  </Lesson>
{:else}
  <ErrorPage title={shared.noPage} advice={shared.noPageAdvice} />
{/if}
