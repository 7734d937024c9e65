<!-- What a room was set up with. -->
<script lang="ts">
  import words from "messages:room/settings";
  import type { RoomInfo } from "../../api/wire";
  import { describeTerms } from "./proposals";
  import { seatNames } from "./seat-names";

  let { room }: { room: RoomInfo } = $props();

  const settings = $derived(
    describeTerms(room, seatNames(room).map((name) => name || words.guest) as [string, string]),
  );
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
