<script lang="ts">
  import words from "messages:app/share";
  import { encode } from "uqr";

  let { text }: { text: string } = $props();

  const { data, size } = $derived(encode(text, { border: 3, ecc: "M" }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))),
  );
</script>

<svg class="qr" viewBox="0 0 {size} {size}" role="img" aria-label={words.qr} shape-rendering="crispEdges">
  <path d={squares.join("")} />
</svg>

<style>
  .qr {
    width: 148px;
    height: 148px;
    border-radius: var(--radius);
    background: var(--ivory);
    color: var(--ink);
    fill: currentColor;
  }
</style>
