<script lang="ts">
  import Art from "../../kit/Art.svelte";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Translatable from "../../kit/Translatable.svelte";
  import { roomLesson } from "./room-lesson.svelte";

  let { game, text }: { game: GameEntry<AnyGameTypes>; text: string } = $props();
</script>

{#if game.loadLesson}
  <button class="text-button" onclick={roomLesson.show}>
    <Art name="icon-bulb" width="18" /><Translatable {text} />
  </button>
{/if}
