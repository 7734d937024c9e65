<!-- The first seat's chances at every step, with the turning points numbered. A press or a drag on it seeks. -->
<script lang="ts">
  import { words } from "./words";

  interface Props {
    standings: number[];
    turningPoints: number[];
    version: number;
    names: string[];
    seek(version: number): void;
  }
  let { standings, turningPoints, version, names, seek }: Props = $props();

  const last = $derived(standings.length - 1);
  const x = (at: number) => (100 * at) / Math.max(last, 1);
  const y = (at: number) => 92 - 84 * standings[at];
  const line = $derived(standings.map((_, at) => `${x(at).toFixed(2)},${y(at).toFixed(1)}`).join(" "));
  const summary = $derived(
    words.chart(names[0], standings[0], Math.min(...standings), Math.max(...standings), standings[last]),
  );

  function point(event: PointerEvent & { currentTarget: HTMLElement }) {
    // A moving finger may be scrolling the page, so it seeks only as it lifts.
    const seeking = event.type === "pointerup" || (event.buttons === 1 && event.pointerType === "mouse");
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (seeking) seek(Math.round(((event.clientX - left) / width) * last));
  }
</script>

<div class="chart" role="img" aria-label={summary} onpointerup={point} onpointermove={point}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="0,50 {line} 100,50" />
    <path class="even" d="M0 50H100" />
    <polyline points={line} />
    <path class="now" d="M{x(version)} 0V100" />
  </svg>
  <small class="first soft">{words.ahead(names[0])}</small>
  <small class="second soft">{words.ahead(names[1])}</small>
  {#each turningPoints as at, index (at)}
    <b style:left="{x(at)}%" style:top="{y(at)}%">{index + 1}</b>
  {/each}
</div>

<style>
  .chart {
    position: relative;
    height: 132px;
    border: 1px solid var(--line);
    background: var(--night);
    cursor: crosshair;
    user-select: none;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  polygon {
    fill: var(--gold);
    opacity: 0.22;
  }
  polyline,
  path {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .even {
    stroke: var(--edge);
    stroke-width: 1;
    stroke-dasharray: 3 4;
  }
  .now {
    stroke: var(--focus);
  }
  small {
    position: absolute;
    left: 6px;
    max-width: 60%;
    overflow: hidden;
    font-size: var(--size-xs);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .first {
    top: 3px;
  }
  .second {
    bottom: 3px;
  }
  b {
    position: absolute;
    width: 18px;
    border-radius: 50%;
    background: var(--ivory);
    color: var(--ink);
    font-size: var(--size-xs);
    line-height: 18px;
    text-align: center;
    translate: -50% -50%;
  }
</style>
