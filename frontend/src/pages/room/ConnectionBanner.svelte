<!-- A banner while the server is out of reach. It waits a little, so a short outage is never seen. -->
<script lang="ts">
  import type { Session } from "./session.svelte";
  import { words } from "./words";

  let { session }: { session: Session } = $props();

  const GRACE = 1200;

  const problem = $derived.by(() => {
    if (session.connection === "restarting") return words.restarting;
    if (session.connection === "down")
      return session.pending ? words.reconnectingWithMove : words.reconnecting;
    return session.failures ? words.saving : "";
  });
  const hasProblem = $derived(problem !== "");
  let lasting = $state(false);

  $effect(() => {
    if (!hasProblem) return;
    const timer = setTimeout(() => (lasting = true), GRACE);
    return () => {
      clearTimeout(timer);
      lasting = false;
    };
  });
</script>

<div class="connection" aria-live="polite">
  {#if lasting && problem}<p>{problem}</p>{/if}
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
