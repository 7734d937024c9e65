<!-- A small board with one piece on it, and a dot wherever that piece can go. -->
<script lang="ts">
  import Piece from "../art/Piece.svelte";
  import type { ShownPiece } from "../wire";

  /** `picture` has a character for each square: P for the piece, o for a dot. */
  let { piece, picture }: { piece: ShownPiece; picture: string } = $props();
</script>

<div class="diagram" aria-hidden="true">
  {#each picture.replaceAll(" ", "") as square, index (index)}
    <span class={["square", { dot: square === "o" }]}>
      {#if square === "P"}<Piece {piece} near={0} />{/if}
    </span>
  {/each}
</div>

<style>
  .diagram {
    --u: 0.32px;
    display: grid;
    flex: none;
    grid: repeat(4, 34px) / repeat(5, 30px);
    border: 3px solid #3a2112;
    outline: 1px solid var(--gold-deep);
    forced-color-adjust: none;
  }
  .diagram :global(.value) {
    display: none;
  }
  .square {
    display: grid;
    place-items: center;
    background: #17664a;
  }
  .square:nth-child(even) {
    background: #12563e;
  }
  .dot::after {
    content: "";
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--gold-light);
  }
</style>
