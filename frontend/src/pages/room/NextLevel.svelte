<!-- Suggests the next level, to a player who has been beating this one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:room/result";
  import shared from "messages:app/common";
  import type { Rivalry, RoomInfo } from "../../api/wire";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { requestOr } from "../../common/player";
  import { createRoom, lastSettings, type Level } from "../../common/room-settings/room-settings";
  import { guardOffer } from "../../kit/guard";

  let { room }: { room: RoomInfo } = $props();

  const ABOVE: Partial<Record<Level, Level>> = { easy: "medium", medium: "hard" };
  /** More wins than losses, by this many, among the latest matches of this game. */
  const DUE_AT = 2;

  const action = new AsyncAction();

  async function due(): Promise<Level | undefined> {
    const level = room.seats.find((seat) => seat?.bot)?.bot;
    if (!level || !ABOVE[level]) return;
    const rivalries = await requestOr<Rivalry[]>(() => [], "GET", "me/results").catch(() => []);
    const played = rivalries.find(({ opponent }) => opponent.bot === level)?.matches ?? [];
    const decided = played.filter(({ game, result }) => game === room.game && result.winner !== null);
    const wins = decided.filter(({ result, seat }) => result.winner === seat).length;
    return 2 * wins - decided.length >= DUE_AT ? ABOVE[level] : undefined;
  }

  const start = (bot: Level) => action.run(() => createRoom({ ...lastSettings(room.game, true), bot }));
</script>

{#await untrack(due) then level}
  {#if level}
    <button
      class="text-button next-level"
      aria-busy={action.busy}
      onclick={() => start(level)}
      {@attach guardOffer()}
    >
      {words.nextLevel({ level: shared.levels[level] })}
    </button>
    <ErrorText text={action.problem} />
  {/if}
{/await}
