<!-- A side's shape: the near side's ivory arch, or the far side's ebony shield. `--side` is its width. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";
  import "./symbols";

  let { near }: { near: boolean } = $props();
</script>

<span><Art name={near ? "side-you" : "side-other"} width="100%" height="100%" /></span>

<style>
  span {
    display: block;
    flex: none;
    width: var(--side, 30px);
    aspect-ratio: 84 / 100;
  }
  span :global(svg) {
    width: 100%;
    height: 100%;
  }
</style>
