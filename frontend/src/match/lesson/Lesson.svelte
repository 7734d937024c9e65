<!-- A game's first lesson. It fills the screen, as a page of its own or in place of a room's. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import words from "messages:match/lesson";
  import shared from "messages:app/common";
  import { request } from "../../api/http";
  import type { LessonInfo } from "../../api/wire";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import RulesButton from "../../common/components/RulesButton.svelte";
  import SoundButton from "../../common/components/SoundButton.svelte";
  import ToolButton from "../../common/components/ToolButton.svelte";
  import TopBar from "../../common/components/TopBar.svelte";
  import { explain } from "../../common/notices.svelte";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import { hideHints } from "../../kit/hints";
  import LessonTable from "./LessonTable.svelte";

  interface Props {
    game: GameEntry<AnyGameTypes>;
    leave(): void;
    /** The button for a learner who has finished. */
    onward: Snippet;
    /** News from outside the lesson, under the bar. */
    children?: Snippet;
  }
  let { game, leave, onward, children }: Props = $props();

  hideHints();

  const title = $derived(words.title({ game: game.words.name }));
  const loading = untrack(() =>
    Promise.all([game.load(), request<LessonInfo>("GET", `games/${game.key}/lesson`), game.loadLesson!()]),
  );
</script>

<svelte:head><title>{shared.title({ page: title })}</title></svelte:head>

<div class="lesson">
  <TopBar title={game.words.name}>
    <RulesButton {game} />
    <SoundButton />
    <ToolButton icon="close" label={words.leave} onclick={leave} />
  </TopBar>
  {@render children?.()}
  {#await loading}
    <Loading />
  {:then [ui, lesson, text]}
    <LessonTable game={game.key} {ui} {lesson} {text} {onward} />
  {:catch error}
    <main class="stack">
      <ErrorText text={explain(error)} />
      <button class="button" onclick={() => location.reload()}>{shared.tryAgain}</button>
    </main>
  {/await}
</div>

<style>
  .lesson {
    position: fixed;
    inset: var(--banner) 0 0;
    display: flex;
    flex-direction: column;
  }
  main {
    margin: var(--s7) auto;
    padding: var(--s4);
  }
</style>
