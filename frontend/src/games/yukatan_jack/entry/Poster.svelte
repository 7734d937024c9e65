<script lang="ts">
  import Art from "../../../kit/Art.svelte";
  import type { Suit } from "../types";
  import CardFace from "../art/CardFace.svelte";

  const FAN: Suit[] = ["S", "C", "H", "D"];
  const stairs = Array.from({ length: 15 }, (_, i) => `M${261 - i * 1.3} ${154 + i * 10}h${18 + i * 2.6}`);
</script>

<div class="poster-art" aria-hidden="true">
  <div class="view">
    <div class="rays"></div>
    <svg viewBox="0 0 420 330">
      <circle cx="250" cy="170" r="112" fill="#efbd4f" opacity=".35" />
      <circle cx="250" cy="170" r="92" fill="#ffe39a" />
      <path d="M270 122h-22{'v22h-17'.repeat(7)}v22H270z" fill="#a86a32" />
      <path d="M270 122h22{'v22h17'.repeat(7)}v22H270z" fill="#5c3318" />
      <path d="M262 144h16l20 154h-56z" fill="#e2b673" />
      <path d={stairs.join("")} stroke="#7d4a20" stroke-width="1.4" />
      <path d="M264 128h12v16h-12z" fill="#150b06" />
      <path d="M-600 290Q-200 320 0 280q110-22 220 6t200-4q200-30 600 8v42H-600z" fill="#2a170d" />
    </svg>
    <div class="jack"><Art name="jack" width="100%" height="100%" /></div>
    {#each FAN as suit, i (suit)}
      <div
        class="fanned"
        style:left="{45.2 + i * 12.1}%"
        style:top={i % 3 ? "70.3%" : "72.7%"}
        style:rotate="{i * 7.4 - 11}deg"
      >
        <CardFace {suit} />
      </div>
    {/each}
  </div>
</div>

<style>
  .poster-art {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    container-type: size;
    background: linear-gradient(#11235e, #8c3a3a 45%, #ff9d2e 85%);
  }
  .view {
    --u: min(100cqw / 420, 100cqh / 275);
    --w: calc(var(--u) * 54);
    position: absolute;
    bottom: 0;
    left: 50%;
    width: calc(var(--u) * 420);
    height: calc(var(--u) * 330);
    translate: -50% 0;
  }
  .rays {
    position: absolute;
    inset: -100%;
    background: repeating-conic-gradient(at 53.2% 51%, #ffe39a21 0 6.43deg, transparent 0 12.86deg);
  }
  svg {
    position: relative;
    overflow: visible;
  }
  .jack {
    position: absolute;
    inset: 23% 53.8% 1.8% 3.3%;
  }
  .fanned {
    position: absolute;
  }
</style>
