<!-- The twelve spaces. Cards slide about on one layer, and a button stays put over each space. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:yukatan_jack/table";
  import { drag, tap, type Drag } from "../../../kit/drag";
  import { takeFocus } from "../../../kit/focus";
  import type { Input } from "../input/input.svelte";
  import { layOut, neighbour, type Layout } from "./layout";
  import Marks from "./Marks.svelte";
  import PathCard from "./PathCard.svelte";
  import type { Spot } from "./spots";
  import Track from "./Track.svelte";

  interface Props {
    spots: Spot[];
    /** Changes with each run, so that the cards are dealt anew. */
    run: number;
    snake: boolean;
    input: Input;
    /** What the player is doing on the path itself. */
    task: "arrange" | "reveal" | null;
    /** Whether that task begins with the focus on the path. */
    focused: boolean;
    /** The steps of the movement card whose landing is shown. */
    pointed: number | null;
    over: boolean;
    position: number;
    onpress(spot: Spot, byKey: boolean): void;
    children: Snippet<[Layout]>;
  }
  let { spots, run, snake, input, task, focused, pointed, over, position, onpress, children }: Props =
    $props();

  let width = $state(0);
  let height = $state(0);
  // In less height than this, the snake's rows would overlap.
  const layout = $derived(layOut(width, height, snake && height > 165));
  const buttons: HTMLButtonElement[] = $state([]);
  let dragged = $state.raw<{ space: number; dx: number; dy: number; target: number | null } | null>(null);

  const first = $derived(task === "reveal" ? (spots.find((spot) => !spot.up)?.space ?? 1) : 1);
  let cursor = $derived(first);

  function onkeydown(event: KeyboardEvent, space: number) {
    const next = neighbour(layout, space, event.key);
    if (!next) return;
    event.preventDefault();
    buttons[next].focus();
  }

  const spaceUnder = (pointer: Drag) => Number(pointer.over("[data-space]")?.dataset.space) || null;

  const carry = (space: number) =>
    drag({
      start() {
        input.reset();
        if (spots[space - 1].fixed) input.reason = words.why.dealt;
        return !spots[space - 1].fixed;
      },
      move: (pointer) => (dragged = { space, dx: pointer.dx, dy: pointer.dy, target: spaceUnder(pointer) }),
      drop(pointer) {
        const target = spaceUnder(pointer);
        dragged = null;
        if (target && spots[target - 1].fixed) input.reason = words.why.dealt;
        else if (target) input.swap(space, target);
      },
      cancel: () => (dragged = null),
    });
</script>

<div
  class="path"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--w="{layout.card.width}px"
  style:--pitch="{layout.centres[2].x - layout.centres[1].x}px"
  style:--faded={over ? 0.86 : 0.68}
>
  {#if width}
    <Track {layout} {spots} {over} {position} {pointed} />
    {#key run}
      {#each spots.toSorted((a, b) => a.id - b.id) as spot (spot.id)}
        <PathCard
          {spot}
          {layout}
          picked={input.picked.includes(spot.space)}
          lit={(!!spot.steps && spot.steps === pointed) || (dragged?.target === spot.space && !spot.fixed)}
          offset={dragged?.space === spot.space ? dragged : null}
        />
      {/each}
    {/key}
    <Marks {layout} {spots} {over} {position} {pointed} shown={task === "reveal" ? input.picked : []} />
    <ol aria-label={words.path.name}>
      {#each spots as spot, index (spot.space)}
        {const space = $derived(index + 1)}
        <li style:left="{layout.centres[space].x}px" style:top="{layout.centres[space].y}px">
          <button
            bind:this={buttons[space]}
            class={[task, { open: task === "arrange" ? !spot.fixed : task === "reveal" && !spot.up }]}
            data-space={space}
            data-point={space}
            tabindex={space === cursor ? 0 : -1}
            aria-label={spot.label}
            aria-pressed={task ? input.picked.includes(space) : undefined}
            onclick={(event) => onpress(spot, event.detail === 0)}
            onfocus={() => (cursor = space)}
            onkeydown={(event) => onkeydown(event, space)}
            onpointerenter={() => (input.pointed = spot.steps)}
            onpointerleave={() => (input.pointed = null)}
            {@attach task === "arrange" && carry(space)}
            {@attach task === "reveal" && tap}
            {@attach takeFocus(!!task && focused && space === first)}
          ></button>
        </li>
      {/each}
    </ol>
    {@render children(layout)}
  {/if}
</div>

<style>
  .path {
    position: absolute;
    inset: 0;
    user-select: none;
  }
  li {
    position: absolute;
    z-index: 4;
    translate: -50% -50%;
  }
  button {
    display: block;
    width: max(var(--w), min(var(--tap), var(--pitch)));
    height: calc(var(--w) * 1.511);
    border-radius: calc(var(--w) * 0.09);
  }
  .arrange.open {
    cursor: grab;
  }
  @media (hover: hover) {
    .open:hover:not([aria-pressed="true"]) {
      box-shadow: 0 0 0 2px var(--gold);
    }
  }
</style>
