<!-- The numbers of the spaces, and the pins that show where Jack can land or has landed. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import Art from "../../../kit/Art.svelte";
  import type { Layout } from "./layout";
  import Pin from "./Pin.svelte";
  import type { Spot } from "./spots";

  interface Props {
    layout: Layout;
    spots: Spot[];
    pointed: number | null;
    /** The spaces that the Crypt is about to show. */
    shown: number[];
    over: boolean;
    position: number;
  }
  let { layout, spots, pointed, shown, over, position }: Props = $props();

  const { snake, card, ledge, roomy } = $derived(layout);
</script>

<div class={["marks", { snake, small: !roomy }]} aria-hidden="true">
  {#each spots as spot (spot.space)}
    {const { x, y } = $derived(layout.centres[spot.space])}
    {const top = $derived(y - card.height / 2)}
    <span
      class={["number", { lit: spot.steps || (over && spot.landed) }]}
      style:left="{x}px"
      style:top="{snake
        ? top - 5
        : y + card.height / 2 + (roomy ? 4 + Math.max(12, card.width * 0.145) : 2)}px"
    >
      {#if spot.fixed}
        <Art name="icon-lock" width="13" height="13" />{card.width > 60
          ? words.path.lastSpaceTag
          : spot.space}
      {:else}
        {spot.space}
      {/if}
    </span>
    <span
      class="pins"
      style:left="{snake ? x + card.width * 0.43 : x}px"
      style:top="{snake ? top - 6 : ledge + 2}px"
    >
      {#if spot.steps}
        <Pin steps={spot.steps} lit={spot.steps === pointed} pointing={!snake} />
      {/if}
      <!-- In a row, Jack himself stands where his last pins would. -->
      {#if snake || spot.space !== position}
        {#if over && spot.landed}<Pin icon={spot.fatal ? "skull" : "hat"} lit pointing={!snake} />{/if}
        {#if (spot.best && !(snake && spot.fixed)) || spot.suggested}<Pin
            icon="star"
            pointing={!snake && !spot.landed && !spot.steps}
          />{/if}
      {/if}
    </span>
    {#if shown.includes(spot.space) || spot.shown}
      <span
        class="shown"
        style:left="{x + card.width * (snake ? -0.43 : roomy ? 0.27 : 0)}px"
        style:top="{y + card.height * (snake ? 0 : -0.35)}px"
      >
        <Pin icon="eye" lit />
      </span>
    {/if}
  {/each}
</div>

<style>
  .marks {
    --pin: max(34px, var(--w) * 0.42);
    --number: max(24px, var(--w) * 0.29);
    pointer-events: none;
  }
  .small {
    --pin: clamp(23px, var(--w) * 0.42, 28px);
    --number: clamp(19px, var(--w) * 0.34, 23px);
  }
  .marks > span {
    position: absolute;
    z-index: 2;
    translate: -50% -50%;
  }
  .number {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: var(--number);
    height: var(--number);
    padding: 0 3px;
    border: 1px solid var(--gold-deep);
    border-radius: var(--number);
    background: var(--umber);
    color: var(--sand);
    font-size: calc(var(--number) * 0.55);
    font-weight: 600;
    white-space: nowrap;
  }
  .number:has(:global(svg)) {
    padding: 0 7px;
  }
  .lit {
    border-color: var(--gold-light);
    background: var(--gold);
    color: var(--ink);
  }
  .marks > .pins {
    display: flex;
    flex-direction: column-reverse;
    gap: 2px;
    translate: -50% -100%;
  }
  .snake > .pins {
    flex-direction: column;
    translate: -50% 0;
  }
</style>
