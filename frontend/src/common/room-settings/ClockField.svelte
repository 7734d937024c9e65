<script lang="ts">
  import type { Clock, RoomInfo } from "../../api/wire";
  import { describeClock } from "../describe";
  import DurationField from "./DurationField.svelte";
  import words from "messages:app/roomSettings";

  let { clock = $bindable(), pace }: { clock: Clock | null; pace: RoomInfo["pace"] } = $props();

  const MINUTE = 60;
  const HOUR = 3600;
  const DAY = 86_400;
  const SHORTEST = 10;
  const CUSTOM = -1;

  const timed = (seconds: number, increment: number): Clock => ({ seconds, increment });
  const PRESETS = {
    live: [null, timed(3 * MINUTE, 2), timed(5 * MINUTE, 5), timed(10 * MINUTE, 5), timed(30 * MINUTE, 0)],
    slow: [null, timed(DAY, HOUR), timed(3 * DAY, 12 * HOUR), timed(14 * DAY, DAY)],
  };

  const id = $props.id();
  let custom = $state(false);

  const presets = $derived(PRESETS[pace]);
  const chosen = $derived(
    custom && clock
      ? CUSTOM
      : presets.findIndex(
          (preset) => preset?.seconds === clock?.seconds && preset?.increment === clock?.increment,
        ),
  );

  function choose(index: number) {
    custom = index === CUSTOM;
    const next = custom ? (clock ?? presets[1]) : presets[index];
    clock = next && { ...next };
  }
</script>

<div class="stack">
  <label for={id} class="caps gold">{words.clock}</label>
  <select {id} class="field" bind:value={() => chosen, choose}>
    {#each presets as preset, index (index)}<option value={index}>{describeClock(preset)}</option>{/each}
    <option value={CUSTOM}>{words.customClock}</option>
  </select>
  {#if clock && chosen === CUSTOM}
    <div class="stack" onfocusin={() => (custom = true)}>
      <DurationField
        label={words.timeEach}
        unitLabel={words.timeEachUnit}
        least={SHORTEST}
        bind:seconds={clock.seconds}
      />
      <DurationField
        label={words.increment}
        unitLabel={words.incrementUnit}
        least={0}
        bind:seconds={clock.increment}
      />
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 6px;
  }
</style>
