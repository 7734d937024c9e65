<!-- Arranges the board and its panels: in three columns when it is roomy, in two when sideways (short or tall), and otherwise in one. -->
<script lang="ts" module>
  export type Shape = "roomy" | "tall" | "sideways" | "upright";

  export function shapeOf(width: number, height: number): Shape {
    if (width >= 1100 && height >= 560) return "roomy";
    if (width <= height * 1.15) return "upright";
    return height >= 660 ? "tall" : "sideways";
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  type Part = "far" | "piles" | "near" | "board" | "info" | "controls" | "aside";
  let { shape, far, piles, near, board, info, controls, aside }: { shape: Shape } & Record<Part, Snippet> =
    $props();
</script>

<div class="layout {shape}">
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
  .upright .column > :not(.board) {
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
  @container (max-height: 600px) {
    .upright {
      gap: 0;
      padding: var(--s1) 0;
    }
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
