<!-- What lies under the cards: the ledge or the winding way, and the arcs of Jack's hops. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import type { Layout } from "./layout";
  import type { Spot } from "./spots";

  interface Props {
    layout: Layout;
    spots: Spot[];
    position: number;
    pointed: number | null;
    over: boolean;
  }
  let { layout, spots, position, pointed, over }: Props = $props();

  const { centres, card, ledge, pawnHeight } = $derived(layout);

  const winding = $derived.by(() => {
    const bend = (from: number, side: number) => {
      const [{ x, y }, below] = [centres[from], centres[from + 1].y];
      const [edge, far] = [x + side * (card.width / 2), x + side * (card.width / 2 + 19)];
      return `H${edge}Q${far} ${y} ${far} ${y + 24}V${below - 24}Q${far} ${below} ${edge} ${below}`;
    };
    return `M0 ${centres[1].y}${bend(4, 1)}${bend(8, -1)}H${centres[12].x}`;
  });

  function arc(from: number, to: number, lift: number): string {
    const [start, end] = [centres[from].x, centres[to].x];
    const y = ledge - Math.min(34, pawnHeight * 0.3);
    const top = y - pawnHeight * lift * (0.3 + (to - from) * 0.11);
    return `M${start} ${y}C${start + (end - start) * 0.15} ${top} ${end - (end - start) * 0.15} ${top} ${end} ${y}`;
  }

  function route(on: (spot: Spot) => boolean, lift: number): string {
    const stops = spots.filter(on).map((spot) => spot.space);
    return stops.map((stop, index) => arc(stops[index - 1] ?? 0, stop, lift)).join("");
  }
</script>

{#if layout.snake}
  <svg aria-hidden="true">
    <path class="shade" d={winding} stroke-width="11" />
    <path class="way" d={winding} />
    {#each [1, 2, 3, 5, 6, 7, 9, 10, 11] as space (space)}
      {const [from, to] = $derived([centres[space], centres[space + 1]])}
      <path
        class="arrow"
        d="M-5-8 6 0-5 8z"
        transform="translate({(from.x + to.x) / 2} {from.y}) scale({Math.sign(to.x - from.x)} 1)"
      />
    {/each}
  </svg>
{:else}
  <div class="floor" style:top="{ledge}px" style:--ledge={layout.roomy ? "12px" : "7px"}></div>
  <div
    class="entrance caps"
    aria-hidden="true"
    style:left="{centres[0].x}px"
    style:top="{centres[0].y}px"
    style:height="{card.height}px"
    style:--letters={words.path.entrance.length}
  >
    {words.path.entrance}
  </div>
  <svg aria-hidden="true">
    <path class="best" d={route((spot) => spot.best, over ? 1.35 : 0.8)} />
    {#if over}<path class="way" d={route((spot) => spot.landed, 0.8)} />{/if}
    {#each spots.filter((spot) => spot.steps) as { space, steps } (space)}
      <path class={steps === pointed ? "way" : "maybe"} d={arc(position, space, 1)} />
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shade {
    stroke: var(--umber);
  }
  .way {
    stroke: var(--gold-light);
    stroke-width: 4;
  }
  .shade + .way {
    stroke: var(--gold);
  }
  .arrow {
    fill: var(--gold-light);
    stroke: var(--umber);
    stroke-width: 1.5;
  }
  .maybe {
    stroke: var(--ivory);
    stroke-width: 3;
    stroke-dasharray: 0 9;
    opacity: 0.8;
  }
  .best {
    stroke: var(--jade);
    stroke-width: 3;
    stroke-dasharray: 8 8;
  }
  .floor {
    position: absolute;
    inset: 0 0 var(--frieze, 14px);
    background: linear-gradient(
      #f7d9a0 3px,
      #d7a25c 0 var(--ledge),
      #150b06 0 calc(var(--ledge) * 1.6),
      var(--umber) 0
    );
  }
  .entrance {
    position: absolute;
    display: grid;
    place-content: center;
    width: calc(var(--w) * 0.47);
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--w) var(--w) 0 0;
    background: #150b06;
    color: var(--sand);
    font-size: min(var(--w) * 0.1 + 3px, var(--w) * 1.6 / var(--letters));
    translate: -50% -50%;
    writing-mode: vertical-rl;
  }
</style>
