<!-- The throw from the side. It fills its positioned parent, and a long pull may start anywhere on it. -->
<script lang="ts">
  import words from "messages:yukatan_jack/throw";
  import { drag, type Drag } from "../../../kit/drag";
  import CardFace from "../art/CardFace.svelte";
  import type { Missile } from "../types";
  import type { Aim, Scene, ThrowPrompt } from "../wire";
  import { aimOf, GRIP, SCREEN_EDGE, stageFor } from "./sling";
  import type { ThrowPlayback } from "./throw-playback.svelte";
  import AimGuide from "./AimGuide.svelte";

  interface Props {
    scene: Scene;
    missile: Missile;
    throwPlayback: ThrowPlayback;
    /** Null when there is nothing to aim. */
    prompt: ThrowPrompt | null;
    aim: Aim;
    /** On a page that scrolls, a finger that sets off up or down does so, unless it starts at the sling. */
    scrolls?: boolean;
    onthrow(aim: Aim): void;
    onrefuse(reason: string): void;
  }
  let {
    scene,
    missile,
    throwPlayback,
    prompt,
    aim = $bindable(),
    scrolls,
    onthrow,
    onrefuse,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let pulling = $state(false);

  const { hand, pawn, pawn_size: figure, missile_size: size } = $derived(scene);
  const stage = $derived(stageFor(width, height, scene));
  const { scale, floor, fullPull, rest } = $derived(stage);
  /** How far the sling's own area reaches around the missile. */
  const margin = $derived(rest + GRIP.radius);
  const pose = $derived(
    throwPlayback.pose ?? [hand.x, hand.y, missile === "card" ? aim.angle : 0, pawn.x, pawn.y, 0],
  );

  // On a narrow screen the view slides along to keep a falling Jack in sight.
  const left = $derived.by(() => {
    const head = pose[3] - Math.sin((pose[5] * Math.PI) / 180) * figure.height;
    return Math.min(stage.left, width - (head + figure.width / 3) * scale);
  });

  const trail = $derived(throwPlayback.thrown?.frames.slice(0, Math.floor(throwPlayback.at) + 1) ?? []);

  let press = { atSling: false, atEdge: false, mayScroll: false };
  /** The aim to go back to if the pull is given up. */
  let before: Aim;

  function take({ target, clientX, pointerType }: PointerEvent) {
    const [byFinger, atSling] = [pointerType !== "mouse", !!(target as Element).closest("[data-sling]")];
    const atEdge = byFinger && Math.min(clientX, innerWidth - clientX) < SCREEN_EDGE;
    press = { atSling, atEdge, mayScroll: !!scrolls && byFinger && !atSling };
  }

  const drawn = (pointer: Drag) => prompt && aimOf({ ...pointer, ...press }, stage, prompt);

  function slacken() {
    if (pulling) aim = before;
    pulling = false;
  }

  const sling = drag({
    get scrolls() {
      return scrolls;
    },
    start({ dx, dy }) {
      before = aim;
      return prompt !== null && !press.atEdge && !(press.mayScroll && Math.abs(dy) > Math.abs(dx));
    },
    move(pointer) {
      const next = drawn(pointer);
      if (!next) return slacken();
      if (throwPlayback.landed) throwPlayback.clear();
      pulling = true;
      aim = next;
    },
    drop(pointer) {
      const last = drawn(pointer);
      if (!last) {
        slacken();
        return onrefuse(words.pullBack);
      }
      pulling = false;
      onthrow(last);
    },
    cancel: slacken,
  });
</script>

<div
  class={["range", { live: prompt }]}
  data-range
  aria-hidden="true"
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointerdown={take}
  {@attach sling}
>
  {#if scale > 0}
    <div
      class="glow"
      style:left="{left + pawn.x * scale}px"
      style:top="{floor}px"
      style:width="{figure.height * scale * 2.2}px"
    ></div>
    <div class="floor" style:top="{floor}px"></div>
    {#if prompt}
      <div
        data-sling
        style:left="{left + hand.x * scale - margin - GRIP.radius}px"
        style:top="{floor - hand.y * scale - margin}px"
        style:width="{2 * margin + GRIP.radius}px"
        style:height="{2 * margin}px"
      ></div>
    {/if}
    <svg>
      <g transform="translate({left} {floor}) scale({scale} {-scale})">
        {#if prompt && !throwPlayback.thrown}
          <AimGuide
            {prompt}
            {aim}
            {pulling}
            pull={(rest + (pulling ? aim.power * fullPull : 0)) / scale}
            pixel={1 / scale}
          />
        {/if}
        <polyline
          data-trail
          points={trail.map(([x, y]) => `${x},${y}`).join(" ")}
          stroke-width={3 / scale}
          stroke-dasharray="0 {9 / scale}"
        />
        <g data-figure transform="translate({pose[3]} {pose[4]}) rotate({pose[5]})">
          <use
            href="#jack"
            width="160"
            height="220"
            transform="scale({-figure.height / 208}) translate(-70 -217)"
          />
        </g>
      </g>
    </svg>
    <div
      class="missile"
      style:translate="{left + pose[0] * scale}px {floor - pose[1] * scale}px"
      style:--turn="{(missile === 'card' ? 90 : 0) - pose[2]}deg"
      style:--w="{size.height * scale}px"
    >
      {#if missile === "card"}
        <CardFace suit="C" />
      {:else}
        <svg class="die" viewBox="4 4 92 92"><use href="#d20" width="100" height="100" /></svg>
      {/if}
    </div>
    {#if prompt && !throwPlayback.thrown}
      <p
        style:left="{Math.max(8, left + hand.x * scale - fullPull)}px"
        style:top="{Math.max(4, floor - (hand.y + size.width * 1.6) * scale - 44)}px"
      >
        {pulling ? words.aim(aim) : words.pull}
      </p>
    {/if}
  {/if}
</div>

<style>
  .range,
  .floor,
  .range > svg {
    position: absolute;
    inset: 0;
  }
  /* The sling may be drawn back below the floor. */
  .range {
    overflow-x: clip;
    clip-path: inset(0 0 -170px);
    user-select: none;
  }
  [data-sling] {
    position: absolute;
    touch-action: none;
  }
  .missile,
  p {
    pointer-events: none;
  }
  .live {
    cursor: grab;
  }
  .range > svg {
    overflow: visible;
    pointer-events: none;
    width: 100%;
    height: 100%;
  }
  .glow {
    position: absolute;
    aspect-ratio: 2 / 1.1;
    background: radial-gradient(50% 64% at 50% 64%, #ffd98a80, #ff9d2e38 45%, transparent);
    translate: -50% -100%;
  }
  .floor {
    background: linear-gradient(#f7d9a0 3px, #d7a25c 0 14px, var(--umber) 0);
  }
  polyline {
    fill: none;
    stroke: var(--gold-light);
    stroke-linecap: round;
    opacity: 0.7;
  }
  .missile {
    position: absolute;
    transform: translate(-50%, -50%) rotate(var(--turn));
  }
  .live .missile {
    filter: drop-shadow(0 0 8px #ffcd5a);
  }
  .die {
    width: var(--w);
    height: var(--w);
  }
  p {
    position: absolute;
    padding: 3px 10px;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--umber);
    color: var(--gold-light);
    font-weight: 400;
  }
</style>
