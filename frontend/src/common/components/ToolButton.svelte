<!-- A button of the bar. Its label shows beside its icon where there is room, unless it is `bare`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Art from "../../kit/Art.svelte";

  interface Props extends HTMLButtonAttributes {
    icon: string;
    label: string;
    bare?: boolean;
  }
  let { icon, label, bare = false, children, ...rest }: Props = $props();
</script>

<button class="tool" aria-label={label} title={label} {...rest}>
  <Art name="icon-{icon}" />
  {#if !bare}<span>{label}</span>{/if}
  {@render children?.()}
</button>

<style>
  button {
    position: relative;
  }
  button[aria-expanded="true"] {
    color: var(--gold);
  }
  button:disabled,
  button[aria-busy="true"] {
    opacity: 0.4;
    cursor: default;
  }
  @media (width < 900px) {
    span {
      display: none;
    }
  }
</style>
