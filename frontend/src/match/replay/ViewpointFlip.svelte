<!-- Goes round every card up, what one seat knew, and what the other did. It stays beside the board. -->
<script lang="ts">
  import words from "messages:replay/viewer";
  import Art from "../../kit/Art.svelte";
  import type { Cursor } from "./cursor.svelte";

  let { cursor, names }: { cursor: Cursor; names: string[] } = $props();

  const { seat, open } = $derived(cursor.target);
  const now = $derived(open ? words.everyCard : names[seat]);
  const flip = () => cursor.jump(open ? { seat: 0, open: false } : seat ? { open: true } : { seat: 1 });
</script>

<button class="tool" aria-label={words.flip({ viewpoint: now })} onclick={flip}>
  <Art name="icon-eye" width="18" /><bdi>{now}</bdi>
</button>

<style>
  bdi {
    max-width: 6.5em;
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
