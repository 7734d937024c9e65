<!-- The face of a path card, `--w` wide. Traps are dark and saw-edged; good cards are light and smooth. -->
<script lang="ts">
  import words from "messages:yukatan_jack/cardFaces";
  import Art from "../../../kit/Art.svelte";
  import { EMBLEMS, type Suit } from "../types";

  let { suit, named = false }: { suit: Suit; named?: boolean } = $props();
</script>

<span class={["face", EMBLEMS[suit], { named }]} aria-hidden="true">
  <span class="emblem"><Art name={EMBLEMS[suit]} width="100%" height="100%" /></span>
  {#if named}
    <span class="suit"><Art name="pip-{suit}" width="100%" height="100%" /></span>
    <span class="name" style:--letters={words[suit].length}>{words[suit]}</span>
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--w);
    height: calc(var(--w) * 1.511);
    border-radius: calc(var(--w) * 0.09);
    box-shadow: 0 calc(var(--w) * 0.05) calc(var(--w) * 0.11) rgb(0 0 0 / 0.5);
    color: var(--ink);
    forced-color-adjust: none;
  }
  .emblem {
    position: relative;
    width: calc(var(--w) * 0.8);
    height: calc(var(--w) * 0.8);
  }
  .named .emblem {
    scale: 0.95;
  }
  .suit {
    position: absolute;
    top: 9%;
    left: 11%;
    width: calc(var(--w) * 0.15);
    height: calc(var(--w) * 0.15);
  }
  .name {
    position: absolute;
    bottom: 8.5%;
    font-size: min(var(--w) * 0.1 + 4px, var(--w) * 1.25 / var(--letters));
    font-weight: 600;
    letter-spacing: 0.03em;
    line-height: 1.2;
    text-transform: uppercase;
  }
  .spike,
  .blade {
    --tooth: calc(var(--w) / 9);
    outline: max(1px, var(--w) / 45) solid var(--ivory);
    outline-offset: min(-1px, var(--w) / -45);
    color: var(--ivory);
  }
  .spike {
    background: radial-gradient(circle, #c23325, var(--spike) 62%);
  }
  .blade {
    background: radial-gradient(circle, #5a417d, var(--blade) 62%);
  }
  .spike::before,
  .blade::before {
    content: "";
    position: absolute;
    inset: 1px 3px;
    background:
      conic-gradient(from -45deg at 50% 100%, var(--ivory) 90deg, transparent 0) top / var(--tooth)
        calc(var(--tooth) / 2) round no-repeat,
      conic-gradient(from 135deg at 50% 0, var(--ivory) 90deg, transparent 0) bottom / var(--tooth)
        calc(var(--tooth) / 2) round no-repeat;
  }
  .gem {
    background: repeating-conic-gradient(var(--gem) 0 10deg, #ffdf80 0 20deg);
  }
  .ankh {
    background: radial-gradient(circle, #fff calc(var(--w) * 0.4), var(--ankh) calc(var(--w) * 0.41));
  }
  .gem::before,
  .ankh::before {
    content: "";
    position: absolute;
    inset: 4% 5%;
    border: 1px solid var(--gold-deep);
    border-radius: calc(var(--w) * 0.055);
  }
</style>
