<script lang="ts">
  import words from "messages:app/common";
  import shareWords from "messages:app/share";

  let { text }: { text: string } = $props();

  async function draw(link: string) {
    const { encode } = await import("uqr");
    const { data, size } = encode(link, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }
</script>

<div class="qr">
  {#await draw(text) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={shareWords.qr} shape-rendering="crispEdges">
      <path d={path} />
    </svg>
  {:catch}
    <small>{words.notLoaded}</small>
  {/await}
</div>

<style>
  .qr {
    flex: none;
    width: 148px;
    height: 148px;
    border-radius: var(--radius);
    background: var(--ivory);
    color: var(--ink);
    fill: currentColor;
  }
</style>
