<!-- A round marker, `--pin` wide, with an icon or the steps that lead to it. -->
<script lang="ts">
  import Art from "../../../kit/Art.svelte";

  interface Props {
    steps?: number;
    icon?: "hat" | "skull" | "star" | "eye";
    lit?: boolean;
    pointing?: boolean;
  }
  let { steps, icon, lit = false, pointing = false }: Props = $props();
</script>

<span class={["pin", icon, { lit, pointing }]} aria-hidden="true">
  {#if icon}<Art name={icon} width="72%" height="72%" />{:else if steps}+{steps}{/if}
</span>

<style>
  .pin {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--pin, 27px);
    height: var(--pin, 27px);
    border: 2px solid var(--ivory);
    border-radius: 50%;
    background: var(--umber);
    color: var(--ivory);
    box-shadow: 0 2px 4px #0008;
    font-size: calc(var(--pin, 27px) * 0.5);
    font-weight: 600;
    line-height: 1;
    forced-color-adjust: none;
  }
  .lit {
    background: var(--gold);
    color: var(--ink);
  }
  .star {
    background: var(--jade);
    color: var(--ink);
  }
  .pointing::after {
    content: "";
    position: absolute;
    top: 100%;
    width: 40%;
    height: 32%;
    background: var(--ivory);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
</style>
