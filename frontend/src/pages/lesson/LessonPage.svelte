<!-- The page at learn/GAME. -->
<script lang="ts">
  import ErrorPage from "../../common/components/ErrorPage.svelte";
  import { go } from "../../common/router.svelte";
  import { applyTheme } from "../../common/theme";
  import { words as shared } from "../../common/words";
  import { findGame } from "../../games";
  import Lesson from "../../match/lesson/Lesson.svelte";
  import { words } from "./words";

  let { key }: { key: string } = $props();

  const game = $derived(findGame(key));

  $effect(() => game && applyTheme(document.documentElement, game.theme));
</script>

{#if game?.loadLesson}
  <Lesson {game} leave={() => go("./")}>
    {#snippet onward()}<a class="button primary" href="./">{words.play}</a>{/snippet}
  </Lesson>
{:else}
  <ErrorPage title={shared.noPage} advice={shared.noPageAdvice} />
{/if}
