<!-- The lesson, for someone who is invited or waits. It says when the match is ready. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:room/lesson";
  import type { RoomInfo } from "../../api/wire";
  import { notify } from "../../common/alerts/notifications";
  import Lazy from "../../common/components/Lazy.svelte";
  import { announce } from "../../kit/announce";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { other } from "../../kit/seats";
  import { sound } from "../../kit/sound";
  import { roomLesson } from "./room-lesson.svelte";
  import { seatNames } from "./seat-names";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyGameTypes> } = $props();

  const news = $derived.by(() => {
    if (!room.match) return "";
    return room.you === null ? words.begun : words.joined({ name: seatNames(room)[other(room.you)] });
  });
  // A match that the player has seen, if only in another tab, may have a clock running.
  const seen = $derived(!!room.match && room.you !== null && room.seen[room.you]);

  $effect(() => {
    if (seen) roomLesson.close();
  });
  $effect(() => {
    if (!news) return;
    untrack(() => {
      sound("gong");
      announce(news);
      notify(room.code, news, game.words.name);
    });
  });
</script>

<Lazy page part={import("../../match/lesson/Lesson.svelte")}>
  {#snippet children({ default: Lesson })}
    <Lesson {game} leave={roomLesson.close}>
      {#if news}
        <div class="news spread" {@attach guardOffer()}>
          <p class="typed">{news}</p>
          <button class="button primary" onclick={roomLesson.close}>{words.toTable}</button>
        </div>
      {/if}
      {#snippet onward()}
        <button class="button primary" onclick={roomLesson.close}>{words.back}</button>
      {/snippet}
    </Lesson>
  {/snippet}
</Lazy>

<style>
  .news {
    padding: var(--s1) var(--s3);
    border-bottom: 1px solid var(--gold);
    background: var(--night);
    font-size: var(--size-s);
  }
  .button {
    height: auto;
    min-height: var(--tap);
    white-space: normal;
    padding: 0 var(--s3);
  }
</style>
