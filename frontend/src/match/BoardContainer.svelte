<!-- The size container that a board fills. A tap on it, Escape, or hiding the tab calls `skip`. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import { on } from "svelte/events";

  let { skip, children, ...rest }: { skip(): void } & HTMLAttributes<HTMLElement> = $props();
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && skip()} />
<svelte:document onvisibilitychange={() => document.hidden && skip()} />

<main class="container" {...rest} {@attach (container) => on(container, "click", () => skip())}>
  {@render children?.()}
</main>

<style>
  .container {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: clip;
    container-type: size;
    isolation: isolate;
  }
</style>
