<!-- A quiet word while the server is out of reach. A cut that heals at once is never seen. -->
<script lang="ts">
  import type { Session } from "./session.svelte";
  import { words } from "./words";

  let { session }: { session: Session } = $props();

  const GRACE = 1200;

  const trouble = $derived.by(() => {
    if (session.link === "restarting") return words.restarting;
    if (session.link === "down") return session.pending ? words.reconnectingWithMove : words.reconnecting;
    return session.failures ? words.saving : "";
  });
  const troubled = $derived(trouble !== "");
  let lasting = $state(false);

  $effect(() => {
    if (!troubled) return;
    const timer = setTimeout(() => (lasting = true), GRACE);
    return () => {
      clearTimeout(timer);
      lasting = false;
    };
  });
</script>

<div class="connection" aria-live="polite">
  {#if lasting && trouble}<p>{trouble}</p>{/if}
</div>

<style>
  .connection {
    position: fixed;
    z-index: 29;
    inset: var(--below-bar) var(--s2) auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  p {
    padding: 6px var(--s4);
    border: 1px solid var(--edge);
    border-radius: 20px;
    background: var(--night);
    box-shadow: var(--shadow);
    font-size: var(--size-s);
    text-align: center;
  }
</style>
