<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:app/roomSettings";

  interface Props {
    label: string;
    unitLabel: string;
    least: number;
    seconds: number;
  }
  let { label, unitLabel, least, seconds = $bindable() }: Props = $props();

  const MOST = 30 * 86_400;
  const units = Object.entries(words.units).map(([size, name]) => ({ size: Number(size), name }));

  const id = $props.id();
  const start = untrack(() => seconds);
  const startUnit = units.findLast(({ size }) => start >= size && start % size === 0)?.size ?? 1;
  let unit = $state(startUnit);
  let amount = $state(start / startUnit);

  $effect(() => {
    seconds = amount * unit;
  });
</script>

<div class="row">
  <label for={id}>{label}</label>
  <input
    {id}
    class="field"
    type="number"
    required
    min={Math.ceil(least / unit)}
    max={MOST / unit}
    bind:value={amount}
  />
  <select class="field" aria-label={unitLabel} bind:value={unit}>
    {#each units as { size, name } (size)}<option value={size}>{name}</option>{/each}
  </select>
</div>

<style>
  label {
    flex: 1;
    font-size: var(--size-s);
  }
  input {
    width: 5rem;
  }
  select {
    width: 7rem;
  }
</style>
