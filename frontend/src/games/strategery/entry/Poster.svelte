<script lang="ts">
  import Piece from "../art/Piece.svelte";

  // A chequered floor: each row's edges are heights below the horizon, seen from one point.
  const EDGES = [226, 250, 284, 330];
  const across = (column: number, y: number) => 210 + (column - 0.5) * (60 + (y - 226) * 0.52);
  const floor = EDGES.slice(1).flatMap((bottom, row) => {
    const top = EDGES[row] ?? bottom;
    return [-8, -6, -4, -2, 0, 2, 4, 6].map((even) => {
      const left = even + ((row + 1) % 2);
      return `M${across(left, top)} ${top}H${across(left + 1, top)}L${across(left + 1, bottom)} ${bottom}H${across(left, bottom)}z`;
    });
  });
</script>

<div class="poster" aria-hidden="true">
  <div class="scene">
    <svg viewBox="0 0 420 330">
      <circle cx="210" cy="166" r="128" fill="#17664a" stroke="#efbd4f" stroke-width="2" />
      <circle cx="210" cy="166" r="120" fill="none" stroke="#a9741f" />
      <path d="M-300 226H720V330H-300z" fill="#0a3526" />
      <path d={floor.join("")} fill="#d9c9a2" />
      <path d="M-300 226H720" stroke="#efbd4f" stroke-width="2" />
    </svg>
    <span class="king"><Piece piece={{ owner: 1, card: "KS", threes: [], value: 13 }} near={0} /></span>
    <span class="two"><Piece piece={{ owner: 0, card: "2H", threes: [], value: 2 }} near={0} /></span>
  </div>
</div>

<style>
  .poster {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    container-type: size;
    background: repeating-conic-gradient(from 3deg at 50% 61%, #175f45 0 6.4deg, #0e4633 0 12.857deg);
  }
  .scene {
    position: absolute;
    top: 0;
    left: 50%;
    height: 100%;
    aspect-ratio: 420 / 330;
    translate: -50%;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  span {
    position: absolute;
  }
  .king {
    --u: 0.52cqh;
    top: 25%;
    left: 51.5%;
    rotate: 9deg;
  }
  .two {
    --u: 0.58cqh;
    top: 32%;
    left: 14.5%;
    rotate: -8deg;
  }
</style>
