<!-- A line from one square to another: the last move (dashed if its piece fell), one to confirm, or a suggested one. -->
<script lang="ts">
  import type { Seat } from "../../../kit/contract";
  import { cell } from "./squares";

  type Kind = "last" | "fell" | "chosen" | "better";
  let { from, to, near, kind }: { from: string; to: string; near: Seat; kind: Kind } = $props();

  const id = $props.id();

  // The line stops short of both centres, so that the cards there can still be read.
  const [start, end] = $derived.by(() => {
    const [a, b] = [cell(from, near), cell(to, near)];
    const inset =
      kind === "last" || kind === "fell" || from === to ? 0 : 0.26 / Math.hypot(b.x - a.x, b.y - a.y);
    const at = (part: number) => ({
      x: (a.x + (b.x - a.x) * part) * 20 + 10,
      y: (a.y + (b.y - a.y) * part) * 25 + 12.5,
    });
    return [at(inset), at(1 - inset)];
  });
</script>

<svg class={kind} aria-hidden="true" data-arrow={kind}>
  <marker {id} viewBox="0 0 4 4" refX="2" refY="2" markerWidth="3" markerHeight="3" orient="auto">
    <path d="M0 0 4 2 0 4z" />
  </marker>

  {#if from === to}
    <circle class="ring" cx="{end.x}%" cy="{end.y}%" r="8.5%" />
  {:else}
    <circle cx="{start.x}%" cy="{start.y}%" r="1.7%" />
    <line x1="{start.x}%" y1="{start.y}%" x2="{end.x}%" y2="{end.y}%" marker-end="url(#{id})" />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    color: var(--ivory);
    fill: currentColor;
    opacity: 0.3;
    pointer-events: none;
  }
  line,
  .ring {
    fill: none;
    stroke: currentColor;
    stroke-width: calc(var(--u) * 7);
  }
  .fell line {
    stroke-dasharray: calc(var(--u) * 10);
  }
  .chosen,
  .better {
    z-index: 4;
    color: var(--suggested);
    opacity: 0.92;
    filter: drop-shadow(0 0 2px #000);
  }
  .chosen {
    z-index: 3;
    color: var(--gold-light);
  }
  .chosen line,
  .better line {
    stroke-width: calc(var(--u) * 11);
  }
</style>
