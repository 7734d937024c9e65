<!-- The twenty squares, as buttons. The board is one stop for Tab, and the arrow keys move within it. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import type { Perspective } from "../../../kit/contract";
  import OutcomeLabel from "../art/OutcomeLabel.svelte";
  import type { View } from "../wire";
  import { followArrows } from "../input/arrow-keys";
  import type { Input } from "../input/input.svelte";
  import type { Dragging } from "../input/dragging.svelte";
  import { squareLabel, previewAttack } from "./labels";
  import { filesFor, homeRow, ranksFor } from "./squares";
  import type { Animator } from "./animator.svelte";

  interface Props {
    view: View;
    perspective: Perspective;
    input: Input;
    animator: Animator;
    dragging: Dragging;
    /** Called with the square that the pointer or the keyboard has reached. */
    onpoint(square: string): void;
  }
  let { view, perspective, input, animator, dragging, onpoint }: Props = $props();

  let stop = $derived(homeRow(perspective.near)[0]);
  const targets = $derived(input.targets);
  const sources = $derived(input.sources);
  const last = $derived(view.last ? [view.last.from, view.last.to, view.last.placed] : []);
</script>

<div role="grid" tabindex="-1" aria-label={words.board} onkeydown={(event) => followArrows(event, 5)}>
  {#each ranksFor(perspective.near) as rank, y (rank)}
    <div role="row">
      {#each filesFor(perspective.near) as file, x (file)}
        {const square = $derived(file + rank)}
        {const attack = $derived(
          animator.currentAttack?.to === square ? animator.currentAttack : previewAttack(square, view, input),
        )}
        <div role="gridcell">
          <button
            class={[
              attack?.outcome,
              {
                dark: (x + y) % 2,
                last: last.includes(square),
                source: sources.includes(square),
                lit: input.held === null && sources.includes(square),
                target: square in targets && !attack,
                taken: square in view.board,
                gap: view.phase === "setup",
                over: dragging.over === square && square in targets,
              },
            ]}
            data-square={square}
            data-id={square}
            data-point={square}
            data-owner={view.board[square]?.owner}
            tabindex={square === stop ? 0 : -1}
            aria-label={squareLabel(square, view, input, perspective)}
            aria-pressed={sources.includes(square) || input.held === square
              ? input.held === square
              : undefined}
            onclick={() => input.press(square)}
            onfocus={() => onpoint((stop = square))}
            onpointerenter={() => onpoint(square)}
            {@attach perspective.you !== null && dragging.attach(square)}
          ></button>
          {#if attack}<span class="outcome" aria-hidden="true">
              <OutcomeLabel outcome={attack.outcome} attacker={attack.attacker.card} />
            </span>{/if}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role="row"] {
    display: flex;
  }
  [role="gridcell"] {
    position: relative;
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--square);
    height: var(--square-height);
    background:
      repeating-linear-gradient(45deg, #0000000f 0 1px, transparent 0 3px),
      repeating-linear-gradient(-45deg, #ffffff08 0 1px, transparent 0 3px), #17664a;
    box-shadow: inset 0 0 0 0.5px rgb(248 239 217 / 0.28);
    cursor: default;
  }
  button:focus-visible {
    outline: none;
  }
  /* The ring is drawn apart, so that it can stand over a piece while its square stays under. */
  button:focus-visible::before {
    content: "";
    position: absolute;
    z-index: 5;
    inset: -2px;
    border: 3px solid var(--focus);
  }
  .dark {
    background-color: #12563e;
  }
  .last {
    background-color: #4a7d47;
  }
  .source {
    cursor: grab;
  }
  .lit {
    background-image: radial-gradient(closest-side, rgb(255 215 110 / 0.75) 45%, transparent);
  }
  [aria-pressed="true"],
  .over {
    background: radial-gradient(circle, #b9b45c, #3f8250 75%);
    box-shadow: inset 0 0 0 3px var(--gold-light);
  }
  .target,
  .wins,
  .loses,
  .both {
    cursor: pointer;
  }
  .target::after {
    content: "";
    z-index: 1;
    width: calc(var(--u) * 18);
    height: calc(var(--u) * 18);
    border-radius: 50%;
    background: var(--gold-light);
    box-shadow: 0 0 0 calc(var(--u) * 6) rgb(255 227 154 / 0.2);
  }
  .target:is(.taken, .gap)::after {
    width: calc(var(--u) * 84);
    height: calc(var(--u) * 100);
    border: 2px dashed var(--gold-light);
    border-radius: 50% 50% 6% 6% / 42% 42% 6% 6%;
    background: rgb(255 227 154 / 0.08);
    box-shadow: none;
  }
  .target.taken::after {
    width: calc(100% - 4px);
    height: calc(100% - 4px);
    border-radius: 0;
  }
  .wins {
    box-shadow: inset 0 0 0 3px #9bf0ae;
  }
  .loses {
    box-shadow: inset 0 0 0 3px #ff9788;
  }
  .both {
    box-shadow: inset 0 0 0 3px #ffd970;
  }
  /* Long words shrink to fit a square. Past that they wrap out of sight, and leave their sign. */
  .outcome {
    position: absolute;
    z-index: 4;
    inset: auto 0 0;
    height: var(--ribbon);
    overflow: hidden;
    font-size: calc(var(--ribbon) / 1.6);
    container-type: inline-size;
    pointer-events: none;
  }
  .outcome > :global(*) {
    flex-wrap: wrap;
    font-size: clamp(8px, 165cqw / (var(--letters) + 3), 1em);
    line-height: var(--ribbon);
  }
</style>
