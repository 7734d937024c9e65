<!-- The 20-sided die, `--w` wide. It tumbles until it has a value. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";

  let { value }: { value: number | null } = $props();
</script>

<span class={["die", { rolling: value === null }]} aria-hidden="true">
  <Art name="d20" width="100%" height="100%" />
  <b>{value}</b>
</span>

<style>
  .die {
    position: relative;
    display: block;
    flex: none;
    width: var(--w);
    height: var(--w);
  }
  b {
    position: absolute;
    inset: 44% 0 auto;
    color: var(--ink);
    font-size: calc(var(--w) * 0.22);
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  @media (prefers-reduced-motion: no-preference) {
    .rolling {
      animation: tumble 380ms linear infinite;
    }
  }
  @keyframes tumble {
    50% {
      translate: 0 -12%;
    }
    to {
      rotate: 360deg;
    }
  }
</style>
