<script lang="ts">
  import type { SVGAttributes } from "svelte/elements";

  let { name, ...rest }: { name: string } & SVGAttributes<SVGSVGElement> = $props();

  const size = $derived(name.startsWith("icon-") ? 24 : undefined);
</script>

<svg aria-hidden="true" width={size} height={size} {...rest}><use href="#{name}" /></svg>
