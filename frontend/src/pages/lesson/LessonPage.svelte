<!-- The page at learn/GAME. -->
<script lang="ts">
  import words from "messages:match/lesson";
  import shared from "messages:app/common";
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { go } from "../../common/router.svelte";
  import { applyTheme } from "../../common/theme";
  import { findGame } from "../../games";
  import Lesson from "../../match/lesson/Lesson.svelte";

  let { key }: { key: string } = $props();

  const game = $derived(findGame(key));

  $effect(() => game && applyTheme(document.documentElement, game.theme));
</script>

{#if game?.loadLesson}
  <Lesson {game} leave={() => go("./")}>
    {#snippet onward()}<a class="button primary" href="./">{words.startMatch}</a>{/snippet}
  </Lesson>
{:else}
  <ErrorPage title={shared.noPage} advice={shared.noPageAdvice} />
{/if}
