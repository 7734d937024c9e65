<!-- The first seat's chances at every step, with the turning points numbered. A press or a drag on it seeks. -->
<script lang="ts">
  import words from "messages:replay/chart";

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
    words.description({
      name: names[0],
      start: standings[0],
      lowest: Math.min(...standings),
      highest: Math.max(...standings),
      end: standings[last],
    }),
  );

  /** The least distance between two numbers, and from one to the edge, in hundredths of the width. */
  const APART = 8;

  // Turning points often come in a row, so their numbers make way for each other.
  const places = $derived.by(() => {
    let free = APART / 2;
    return turningPoints.map((at, index) => {
      const most = 100 - (turningPoints.length - index - 0.5) * APART;
      const place = Math.min(Math.max(x(at), free), most);
      free = place + APART;
      return place;
    });
  });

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
    {#each turningPoints as at, index (at)}
      <path class="leader" d="M{x(at)} {y(at)}V94L{places[index]} 108" />
    {/each}
    <path class="now" d="M{x(version)} 0V100" />
  </svg>
  <small class="first soft">{words.ahead({ name: names[0] })}</small>
  <small class="second soft">{words.ahead({ name: names[1] })}</small>
  {#each turningPoints as at, index (at)}
    <i style:left="{x(at)}%" style:top="{y(at)}%"></i>
    <b style:left="{places[index]}%">{index + 1}</b>
  {/each}
</div>

<style>
  .chart {
    position: relative;
    height: 116px;
    border: 1px solid var(--line);
    background: var(--night);
    cursor: crosshair;
    user-select: none;
  }
  .chart:has(b) {
    margin-bottom: 1.25rem;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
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
  .leader {
    stroke: var(--ivory);
    stroke-width: 1;
    opacity: 0.5;
  }
  .now {
    stroke: var(--focus);
  }
  small {
    position: absolute;
    left: 2px;
    max-width: 60%;
    padding: 0 var(--s1);
    overflow: hidden;
    background: color-mix(in srgb, var(--night), transparent 20%);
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
  i,
  b {
    position: absolute;
    border-radius: 50%;
    background: var(--ivory);
    translate: -50% -50%;
  }
  i {
    width: 7px;
    height: 7px;
  }
  b {
    top: calc(100% + 4px + 0.75em);
    width: 1.5em;
    color: var(--ink);
    font-size: var(--size-xs);
    line-height: 1.5;
    text-align: center;
  }
  @media (forced-colors: active) {
    polygon {
      fill: CanvasText;
    }
    polyline,
    .even,
    .leader {
      stroke: CanvasText;
    }
    .now {
      stroke: Highlight;
    }
    i {
      background: CanvasText;
    }
  }
</style>
