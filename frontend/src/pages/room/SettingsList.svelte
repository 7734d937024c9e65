<!-- What a room was set up with. -->
<script lang="ts">
  import words from "messages:room/settings";
  import type { RoomInfo } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import { describeClock } from "../../common/describe";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyGameTypes> } = $props();

  const settings = $derived([
    ...game.describeOptions(room.options),
    describeClock(room.clock),
    words.pace[room.pace],
  ]);
</script>

<ul aria-label={words.label}>
  {#each settings as setting (setting)}<li translate="yes">{setting}</li>{/each}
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
