<!-- The throw from the side. It fills its positioned parent, and a long pull may start anywhere on it. -->
<script lang="ts">
  import words from "messages:yukatan_jack/throw";
  import { drag, type Drag } from "../../../kit/drag";
  import CardFace from "../art/CardFace.svelte";
  import type { Missile } from "../types";
  import type { Aim, Scene, ThrowPrompt } from "../wire";
  import { pulled } from "./aim";
  import type { ThrowPlayback } from "./throw-playback.svelte";
  import AimGuide from "./AimGuide.svelte";

  interface Props {
    scene: Scene;
    missile: Missile;
    throwPlayback: ThrowPlayback;
    /** Null when there is nothing to aim. */
    prompt: ThrowPrompt | null;
    aim: Aim;
    onthrow(aim: Aim): void;
    onrefuse(reason: string): void;
  }
  let { scene, missile, throwPlayback, prompt, aim = $bindable(), onthrow, onrefuse }: Props = $props();

  /** In pixels. Away from the sling, a short swipe is more likely a slip than a throw. */
  const SHORTEST_PULL = { atSling: 16, elsewhere: 48 };
  /** How far the sling's own area reaches around the missile, in pixels. */
  const SLING_MARGIN = 40;
  let width = $state(0);
  let height = $state(0);
  let pulling = $state(false);

  const { hand, pawn, pawn_size: figure, missile_size: size } = $derived(scene);
  const fullPull = $derived(Math.min(Math.max(width * 0.2, 70), 170));
  const span = $derived(pawn.x + figure.width - hand.x);
  const scale = $derived(Math.min((width - fullPull - 12) / span, (height - 16) / (figure.height * 1.2)));
  const floor = $derived(Math.min(height - 14, height * 0.6 + figure.height * scale));
  const pose = $derived(
    throwPlayback.pose ?? [hand.x, hand.y, missile === "card" ? aim.angle : 0, pawn.x, pawn.y, 0],
  );

  // On a narrow screen the view slides along to keep a falling Jack in sight.
  const left = $derived.by(() => {
    const atRest = Math.max(fullPull + 12, (width - span * scale) / 2.3) - hand.x * scale;
    const head = pose[3] - Math.sin((pose[5] * Math.PI) / 180) * figure.height;
    return Math.min(atRest, width - (head + figure.width / 3) * scale);
  });

  const trail = $derived(throwPlayback.thrown?.frames.slice(0, Math.floor(throwPlayback.at) + 1) ?? []);

  /** How far the sling was already drawn, if the press took it by its grip. */
  let slack = { dx: 0, dy: 0 };
  let atSling = false;

  function take({ target }: PointerEvent) {
    atSling = !!(target as Element).closest("[data-sling], [data-grip]");
    const length = (target as Element).closest("[data-grip]") ? aim.power * fullPull : 0;
    const radians = (aim.angle * Math.PI) / 180;
    slack = { dx: -Math.cos(radians) * length, dy: Math.sin(radians) * length };
  }

  /** The aim of the sling as it is now drawn; null if it is loose, or drawn toward Jack. */
  function drawn(pointer: Drag): Aim | null {
    const [dx, dy] = [pointer.dx + slack.dx, pointer.dy + slack.dy];
    const taut =
      Math.hypot(dx, dy) >= SHORTEST_PULL[atSling ? "atSling" : "elsewhere"] && dx <= Math.abs(dy) / 4;
    return prompt && taut ? pulled(dx, dy, fullPull, prompt) : null;
  }

  const sling = drag({
    scrolls: true,
    start: ({ dx, dy }) => prompt !== null && (atSling || Math.abs(dx) > Math.abs(dy)),
    move(pointer) {
      const next = drawn(pointer);
      pulling = next !== null;
      if (!next) return;
      if (throwPlayback.landed) throwPlayback.clear();
      aim = next;
    },
    drop(pointer) {
      const last = drawn(pointer);
      pulling = false;
      if (last) onthrow(last);
      else onrefuse(words.pullBack);
    },
    cancel: () => (pulling = false),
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
        style:left="{left + hand.x * scale - fullPull}px"
        style:top="{floor - hand.y * scale - SLING_MARGIN}px"
        style:width="{fullPull + SLING_MARGIN}px"
        style:height="{2 * SLING_MARGIN}px"
      ></div>
    {/if}
    <svg>
      <g transform="translate({left} {floor}) scale({scale} {-scale})">
        {#if prompt && !throwPlayback.thrown}
          <AimGuide {prompt} {aim} {pulling} pull={fullPull / scale} pixel={1 / scale} />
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
  }
  [data-sling],
  .range :global([data-grip]) {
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
