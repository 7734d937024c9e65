<!-- For the bar, while a step is playing. It lies over the title, so that nothing moves as it comes and goes. -->
<script lang="ts">
  import words from "messages:match/skip";
  import Art from "../kit/Art.svelte";

  let { skip }: { skip(): void } = $props();
</script>

<div class="place">
  <button class="tool" aria-label={words.label} onclick={skip}>
    <Art name="icon-skip" width="20" />{words.button}
  </button>
</div>

<style>
  .place {
    position: relative;
    height: var(--tap);
  }
  /* A short animation is over before anyone could press it. */
  button {
    position: absolute;
    right: 0;
    background: var(--night);
    color: var(--gold);
    animation: wait 900ms step-end;
  }
  @media (width < 480px) {
    button {
      width: calc(100vw - 4 * var(--tap) - 54px);
    }
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
