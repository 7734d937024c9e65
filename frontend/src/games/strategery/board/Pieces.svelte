<!-- The pieces, over the squares. Each keeps its element as it moves, so that it slides. -->
<script lang="ts">
  import type { Seat } from "../../../kit/contract";
  import Piece from "../art/Piece.svelte";
  import type { View } from "../wire";
  import type { Input } from "../input/input.svelte";
  import type { Dragging } from "../input/dragging.svelte";
  import { cell } from "./squares";
  import type { Animator } from "./animator.svelte";

  interface Props {
    board: View["board"];
    near: Seat;
    winner: Seat | null | undefined;
    input: Input;
    animator: Animator;
    dragging: Dragging;
  }
  let { board, near, winner, input, animator, dragging }: Props = $props();

  const SHORT_OF_DEFENDER = 0.42;

  function cellOf(square: string) {
    const from = cell(square, near);
    if (animator.slide?.from !== square) return from;
    const to = cell(animator.slide.to, near);
    const blocked = animator.slide.to in board && !animator.flyingCards.length;
    const short = blocked ? SHORT_OF_DEFENDER / Math.hypot(to.x - from.x, to.y - from.y) : 0;
    return { x: to.x + (from.x - to.x) * short, y: to.y + (from.y - to.y) * short };
  }

  // A steady order: an element that is moved in the document loses its transition.
  const standing = $derived(
    Object.entries(board)
      .map(([square, piece]) => ({ square, piece, key: piece.card ?? square }))
      .sort((a, b) => a.key.localeCompare(b.key)),
  );
</script>

{#each standing as { square, piece, key } (key)}
  {const { x, y } = $derived(cellOf(square))}
  {const dragged = $derived(dragging.id === square)}
  <span
    class={[
      "place",
      { dragged, attacked: input.targets[square]?.outcome, sliding: animator.slide?.from === square },
    ]}
    style:--x={x}
    style:--y={y}
    style:--drag={dragged ? `translate(${dragging.offset.join()})` : null}
  >
    <span
      class={[
        "body",
        {
          held: input.held === square,
          turning: animator.turning && !piece.card,
          falling: animator.falling.includes(key),
          cheering: piece.owner === winner,
        },
      ]}
    >
      <Piece {piece} {near} />
    </span>
  </span>
{/each}

<style>
  .place {
    position: absolute;
    z-index: 2;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    width: 20%;
    height: 25%;
    transform: translate(calc(var(--x) * 100%), calc(var(--y) * 100%)) var(--drag,);
    transition: transform var(--t-slide) var(--ease);
    pointer-events: none;
  }
  /* It stands clear of the ribbon that tells the outcome. */
  .attacked {
    --u: min(var(--square) / 106, (var(--square-height) - var(--ribbon)) / 104);
    padding-bottom: var(--ribbon);
  }
  .sliding {
    z-index: 3;
  }
  .dragged {
    z-index: 6;
    transition: none;
  }
  .body {
    transition: scale var(--t-tap);
    animation: turn calc(var(--t-flip) / 2) ease-in reverse;
  }
  .held {
    scale: 1.07;
  }
  .turning {
    scale: 0 1;
    transition: scale calc(var(--t-flip) / 2) calc(var(--t-flip) * var(--x) / 8) ease-in;
  }
  .falling {
    opacity: 0;
    rotate: 78deg;
    transform-origin: 70% 90%;
    transition:
      rotate var(--t-flip) calc(var(--t-slide) / 2) cubic-bezier(0.6, -0.3, 0.9, 0.6),
      opacity var(--t-tap) calc(var(--t-flip) + var(--t-slide) / 2);
  }
  .cheering > :global(.piece) {
    animation: cheer var(--t-flip) calc(var(--t-tap) * var(--x)) ease-out 3;
  }
  @keyframes cheer {
    40% {
      transform: translateY(-14%);
    }
  }
  @keyframes turn {
    to {
      transform: scale(0, 1.1);
    }
  }
</style>
