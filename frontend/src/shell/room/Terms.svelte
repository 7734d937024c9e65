<!-- What a room was set up with. -->
<script lang="ts">
  import type { AnyShapes } from "../../games";
  import type { RoomInfo } from "../../net/wire";
  import type { GameEntry } from "../../table/contract";
  import { words as shared } from "../words";
  import { words } from "./words";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyShapes> } = $props();

  const terms = $derived([
    ...game.tellOptions(room.options),
    shared.clock(room.clock),
    words.pace[room.pace],
  ]);
</script>

<ul aria-label={words.terms}>
  {#each terms as term (term)}<li>{term}</li>{/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  li {
    padding: 3px 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    color: var(--text-soft);
    font-size: var(--size-s);
  }
</style>
