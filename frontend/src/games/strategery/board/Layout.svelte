<!-- Arranges the board and its panels: in three columns when it is roomy, in two when sideways (short or tall), and otherwise in one. -->
<script lang="ts" module>
  export type Shape = "roomy" | "tall" | "sideways" | "upright";

  export function shapeOf(width: number, height: number): Shape {
    if (width >= 1100 && height >= 560) return "roomy";
    if (width < 480 || width <= height * 1.15) return "upright";
    return height >= 660 ? "tall" : "sideways";
  }

  /** Whether height is so scarce that the piles stand beside the board, and the small print is smaller. */
  export function isShort(shape: Shape, height: number): boolean {
    const rems = height / parseFloat(getComputedStyle(document.documentElement).fontSize);
    return shape === "upright" ? rems < 39 : shape === "sideways" && rems < 25;
  }

  /** The most height that the hand may take. It gives way to the board, and sideways to the clocks. */
  export function handRoom(shape: Shape, height: number): number {
    const [share, others] = shape === "sideways" ? [0.42, 195] : [0.26, shape === "roomy" ? 400 : 430];
    return Math.max(54, Math.min(height * share, height - others));
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  type Part = "far" | "piles" | "near" | "board" | "info" | "controls" | "aside";
  type Props = { shape: Shape; short: boolean } & Record<Part, Snippet>;
  let { shape, short, far, piles, near, board, info, controls, aside }: Props = $props();
</script>

<div class={["layout", shape, { short }]}>
  <div class="column left">
    <div class="far">{@render far()}</div>
    <div class="piles">{@render piles()}</div>
    <div class="near">{@render near()}</div>
  </div>
  <div class="column middle">
    <div class="board">{@render board()}</div>
    <div class="controls">{@render controls()}</div>
  </div>
  <div class="column right">
    <div class={["info", { panel: shape === "roomy" }]}>{@render info()}</div>
    {#if shape === "roomy"}{@render aside()}{/if}
  </div>
</div>

<style>
  .layout {
    display: grid;
    height: 100%;
    margin: auto;
  }
  .column {
    display: contents;
  }
  .column > div {
    min-width: 0;
  }
  .far {
    grid-area: far;
  }
  .piles {
    grid-area: piles;
  }
  .near {
    grid-area: near;
  }
  .board {
    grid-area: board;
  }
  .controls {
    grid-area: controls;
  }
  .info {
    display: grid;
    grid-area: info;
    align-content: center;
  }

  .upright {
    grid-template:
      "far" auto "piles" auto "board" minmax(0, 1fr) "info" auto
      "controls" auto "near" auto / minmax(0, 1fr);
    gap: var(--s1);
    max-width: 85cqh;
    padding: var(--s2) 0;
  }
  .upright .column > :not(.board, .piles),
  .upright:not(.short) .piles {
    margin: 0 var(--s2);
  }
  .sideways {
    grid-template:
      "board far" auto "board piles" auto "board info" minmax(0, 1fr)
      "board controls" auto "board near" auto / minmax(0, 1fr) clamp(270px, 100cqw - 125cqh, 46cqw);
    gap: 0 var(--s3);
    padding: var(--s1) var(--s3) var(--s1) var(--s1);
  }
  .sideways .info {
    align-content: safe center;
    overflow: hidden;
  }
  @container (min-height: 480px) {
    .sideways {
      gap: var(--s3) var(--s4);
      padding: var(--s4);
    }
  }
  .tall {
    grid-template:
      "board far" auto "board piles" minmax(0, 1fr)
      "board info" auto "board controls" auto "board near" auto / minmax(0, 1fr) max(280px, 31cqw);
    gap: var(--s2) var(--s4);
    padding: var(--s4);
  }
  .tall .piles {
    overflow: hidden;
  }
  .short {
    --size-s: var(--size-xs);
  }
  .short.upright {
    grid-template:
      "far far" auto "board piles" minmax(0, 1fr) "info info" auto
      "controls controls" auto "near near" auto / minmax(0, 1fr) var(--tap);
    gap: 0;
    max-width: none;
    padding: var(--s1) 0;
  }
  /* Under a lesson's text or a notice, the players share a row, unless their hands are open. */
  @container (width < 30rem) and (height < 29rem) {
    .short.upright:not(:has(:global(.open))) {
      grid-template:
        "near far far" auto "board board piles" minmax(0, 1fr) "info info info" auto
        "controls controls controls" auto / 50% minmax(0, 1fr) var(--tap);
    }
  }
  @container (width < 30rem) and (height < 23rem) {
    .info {
      display: none;
    }
  }
  /* Both clocks are at the top, where nothing can push them off. */
  .short.sideways {
    grid-template:
      "board piles far" auto "board piles near" auto "board piles info" minmax(0, 1fr)
      "board piles controls" auto / minmax(0, 1fr) var(--tap) clamp(250px, 100cqw - 115cqh - 56px, 46cqw);
    gap: 0;
    padding-right: var(--s2);
  }

  .roomy {
    --column: clamp(250px, 20cqw, 320px);
    grid-template: minmax(0, 1fr) / var(--column) minmax(0, 105cqh) var(--column);
    justify-content: center;
    gap: 20px;
    padding: 20px var(--s5);
  }
  .roomy .column {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }
  .roomy :is(.piles, .board) {
    flex: 1;
    min-height: 0;
  }
  .roomy .middle {
    gap: var(--s1);
  }
  .roomy .info {
    align-content: start;
    min-height: 208px;
  }
</style>
