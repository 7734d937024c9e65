<!-- The sling, the protractor and the start of the arc, which fades early: it must never promise a hit. -->
<script lang="ts">
  import type { Aim, Point, ThrowPrompt } from "../wire";
  import { arcStart } from "./aim";

  interface Props {
    prompt: ThrowPrompt;
    aim: Aim;
    pulling: boolean;
    /** In the scene's millimetres: how far the grip is drawn back, and one pixel. */
    pull: number;
    pixel: number;
  }
  let { prompt, aim, pulling, pull, pixel }: Props = $props();

  const DOTS = 12;
  const id = $props.id();
  const { hand } = $derived(prompt.scene);
  const [least, most] = $derived(prompt.angle);
  const radius = $derived(prompt.scene.missile_size.width * 1.6);

  function toward(angle: number, distance: number): Point {
    const radians = (angle * Math.PI) / 180;
    return { x: hand.x + Math.cos(radians) * distance, y: hand.y + Math.sin(radians) * distance };
  }

  const text = (...points: Point[]) => points.map(({ x, y }) => `${x} ${y}`).join(" ");
  const rim = $derived(
    `${text(toward(least, radius))}A${radius} ${radius} 0 0 1 ${text(toward(most, radius))}`,
  );
  const ticks = $derived(
    Array.from({ length: Math.floor((most - least) / 5) + 1 }, (_, index) => {
      const angle = least + index * 5;
      return `M${text(toward(angle, radius), toward(angle, radius * (index % 2 ? 0.96 : 0.92)))}`;
    }),
  );

  const dots = $derived(arcStart(aim, prompt, DOTS));
  const shaken = (way: number) =>
    arcStart({ ...aim, angle: aim.angle + way * prompt.arc.tremor.angle }, prompt, DOTS);
  const grip = $derived(toward(aim.angle, -pull));
</script>

<radialGradient
  {id}
  gradientUnits="userSpaceOnUse"
  cx={hand.x}
  cy={hand.y}
  r={Math.hypot(dots[DOTS].x - hand.x, dots[DOTS].y - hand.y)}
>
  <stop stop-color="#ffe39a" stop-opacity=".6" />
  <stop offset="1" stop-color="#ffe39a" stop-opacity="0" />
</radialGradient>
<path d="M{text(hand)} {rim}z" fill="#140a08" opacity=".5" />
<path d="M{rim}{ticks.join('')}" fill="none" stroke="#efbd4f" stroke-width={1.5 * pixel} />
<path d="M{text(...shaken(1), ...shaken(-1).reverse())}z" fill="url(#{id})" />
{#each dots as { x, y }, index (index)}
  <circle
    data-arc
    cx={x}
    cy={y}
    r={Math.max(2.5 * pixel, 4.5) * (1 - index / DOTS / 2.5)}
    fill="#fff6cf"
    opacity={Math.min(1, 2.1 - (2 * index) / DOTS)}
  />
{/each}
<path d="M{text(hand, grip)}" stroke="#ffe39a" stroke-width={3 * pixel} stroke-dasharray={6 * pixel} />
<g data-grip transform="translate({text(grip)}) scale({pixel * (pulling ? 1.15 : 1)})">
  <circle r="22" fill="#ffe39a" opacity=".25" />
  <circle r="14" fill="#efbd4f" stroke="#ffe39a" stroke-width="3" />
  <path d="M-4-5V5M0-5V5M4-5V5" stroke="#1c130b" stroke-width="1.6" />
</g>
