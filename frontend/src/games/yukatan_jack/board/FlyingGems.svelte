<!-- Flying diamonds: from the path to Jack's bag, from there to his total, or all over the floor. -->
<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import Art from "../../../kit/Art.svelte";
  import { GEM_FLIGHT, type Gems } from "./animate-event";

  let { gems, board }: { gems: Gems; board: HTMLElement } = $props();

  function middle(selector: string): [number, number] {
    const frame = board.getBoundingClientRect();
    const box = board.querySelector(selector)?.getBoundingClientRect() ?? frame;
    return [box.x + box.width / 2 - frame.x, box.y + box.height / 2 - frame.y];
  }

  const at = ([x, y]: number[], more: object) => ({ translate: `${x}px ${y}px`, opacity: 1, ...more });

  function keyframes(index: number) {
    const [x, y] = middle("[data-pawn]");
    if (gems.kind === "spilled") {
      const way = (index % 2 ? -1 : 1) * (45 + index * 25);
      return [
        at([x, y], { scale: 0.5, easing: "ease-out" }),
        at([x + way, y - 80], { scale: 1, easing: "ease-in", offset: 0.35 }),
        at([x + way * 2, y + 170], { rotate: `${way * 4}deg`, opacity: 0 }),
      ];
    }
    const goal = middle(gems.kind === "found" ? "[data-carrying]" : `[data-total="${gems.seat}"]`);
    return [
      at([x, y], { scale: 0.4, easing: "ease-out" }),
      at([x, y - 50], { scale: 1.7, easing: "ease-in", offset: 0.4 }),
      at(goal, { scale: 0.5 }),
    ];
  }

  const fly =
    (index: number): Attachment =>
    (gem) => {
      const animation = gem.animate(keyframes(index), { duration: GEM_FLIGHT, delay: index * 100 });
      return () => animation.cancel();
    };
</script>

{#each { length: gems.count }, index (index)}
  <span {@attach fly(index)}><Art name="gem" width="44" height="44" /></span>
{/each}

<style>
  span {
    position: absolute;
    z-index: 8;
    top: -22px;
    left: -22px;
    opacity: 0;
    filter: drop-shadow(0 0 8px var(--jade));
    pointer-events: none;
  }
</style>
