<!-- The near hand. A large one goes into rows, so that each card stays wide enough for a finger. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import words from "messages:strategery/table";
  import Card from "../../../kit/Card.svelte";
  import { cardName } from "../../../kit/cards";
  import { reducedMotion } from "../../../kit/motion";
  import { followArrows } from "../input/arrow-keys";
  import type { Input } from "../input/input.svelte";
  import type { Dragging } from "../input/dragging.svelte";
  import { SetupInput } from "../input/setup-input.svelte";

  interface Props {
    cards: string[];
    label: string;
    suggested: string | null;
    input: Input;
    dragging: Dragging;
    /** Cards that FlyingCards is drawing, and so are not drawn here. */
    flying: (string | null)[];
    /** The height of a single row, and the most that several may take, in pixels. */
    least: number;
    most: number;
  }
  let { cards, label, suggested, input, dragging, flying, least, most }: Props = $props();

  const FINGER = 44;
  const GAP = 3;

  // Until it is measured, a guess that seldom leads to another height.
  let width = $state(innerWidth);
  let focused = $state("");

  const fitting = $derived(Math.max(1, Math.floor((width + GAP) / (FINGER + GAP))));
  /** The shorter side of a card, as far as a finger needs it, if the hand has so many rows. */
  const sideWith = (rows: number) =>
    Math.min(FINGER + GAP, (width + GAP) / Math.ceil(cards.length / rows), (most + GAP) / rows);
  const rows = $derived(
    [1, 2, 3, 4, 5].reduce((best, more) => (sideWith(more) > sideWith(best) ? more : best)),
  );
  const columns = $derived(Math.ceil(cards.length / rows));
  const height = $derived(Math.min(most, Math.max(least, rows * Math.min(68, least * 0.85))));
  const gap = $derived(rows === 1 && columns < fitting - 1 ? 8 : GAP);
  const cardHeight = $derived((height + gap) / rows - gap);
  const cardWidth = $derived(
    Math.floor(Math.min((width + gap) / columns - gap, Math.max(FINGER, cardHeight / 1.4))),
  );

  const stop = $derived(cards.includes(focused) ? focused : cards[0]);
  const sources = $derived(input.sources);
  const isLaid = (card: string) => input instanceof SetupInput && input.squareOf(card) !== undefined;
</script>

<div class="space" style:height="{height}px" bind:clientWidth={width}>
  {#if cards.length}
    <div
      class={{ fan: rows === 1 && width > 500, low: cardHeight < cardWidth * 0.9 }}
      role="toolbar"
      tabindex="-1"
      aria-label={label}
      style:--w="{cardWidth}px"
      style:--h="{Math.min(cardHeight, cardWidth * 1.5)}px"
      style:--columns={columns}
      style:gap="{gap}px"
      onkeydown={(event) => followArrows(event, columns)}
    >
      {#each cards as card, index (card)}
        <button
          class={{
            source: sources.includes(card),
            laid: isLaid(card),
            suggested: card === suggested,
            barred: input instanceof SetupInput && !sources.includes(card),
            dragged: dragging.id === card,
          }}
          style:--index={index}
          style:opacity={flying.includes(card) ? 0 : null}
          style:--side={columns > 1 ? (2 * index) / (columns - 1) - 1 : 0}
          style:translate={dragging.id === card ? dragging.offset.join(" ") : null}
          data-id={card}
          data-card={card}
          data-point={card}
          tabindex={card === stop ? 0 : -1}
          aria-label={isLaid(card) ? words.hand.laidCard({ cardName: cardName(card) }) : cardName(card)}
          aria-pressed={sources.includes(card) ? input.held === card : undefined}
          onclick={() => input.press(card)}
          onfocus={() => (focused = card)}
          animate:flip={{ duration: reducedMotion.current ? 0 : 200 }}
          {@attach dragging.attach(card)}
        >
          <Card {card} aria-hidden="true" />
        </button>
      {/each}
    </div>
  {:else}
    <p class="soft">{words.hand.empty}</p>
  {/if}
</div>

<style>
  .space {
    display: grid;
    grid-template-columns: 100%;
    place-items: center;
  }
  [role="toolbar"] {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--w));
  }
  button {
    position: relative;
    border-radius: calc(var(--w) * 0.09);
    cursor: default;
  }
  button:focus-visible {
    z-index: 1;
  }
  button > :global(.card) {
    height: var(--h);
    transition:
      translate var(--t-tap),
      opacity var(--t-tap);
    animation: deal var(--t-flip) calc(var(--t-tap) * var(--index) / 4) var(--ease) backwards;
  }
  .fan button > :global(.card) {
    transform: translateY(calc(var(--side) * var(--side) * 8px - 4px)) rotate(calc(var(--side) * 5deg));
  }
  .low button > :global(.card) {
    grid-auto-flow: column;
    align-items: center;
    font-size: calc(var(--w) * 0.4);
  }
  .source {
    cursor: grab;
  }
  .source:not(.laid) > :global(.card) {
    box-shadow:
      inset 0 0 0 2px var(--gold),
      0 0 9px rgb(255 205 90 / 0.55);
  }
  .source[aria-pressed="true"] > :global(.card) {
    box-shadow: var(--glow);
    translate: 0 -8px;
  }
  @media (hover: hover) {
    .source:not(.laid):hover > :global(.card) {
      translate: 0 -6px;
    }
  }
  [aria-pressed="true"],
  .dragged {
    z-index: 7;
  }
  .suggested > :global(.card) {
    outline: 4px solid var(--suggested);
    outline-offset: -1px;
    translate: 0 -8px;
  }
  button.laid > :global(.card) {
    outline: 1px dashed var(--edge);
    outline-offset: -1px;
    background: none;
    color: var(--text-soft);
    box-shadow: none;
    forced-color-adjust: auto;
  }
  .barred > :global(.card) {
    background: repeating-linear-gradient(-45deg, #cfc6ae 0 5px, #e3dac2 0 10px);
    box-shadow: none;
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 -30px;
      scale: 0 1;
    }
  }
</style>
