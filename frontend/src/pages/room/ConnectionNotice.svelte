<!-- A notice while the server is out of reach. It waits a little, so a short outage is never seen. -->
<script lang="ts">
  import words from "messages:room/notices";
  import { notices } from "../../common/notices.svelte";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();

  const GRACE = 1200;

  const problem = $derived.by(() => {
    const { connection, unavailable, clocks } = session;
    const said = clocks.inUse ? words.outageWithClocks : words.outage;
    if (unavailable) return said.unavailable;
    return connection === "up" || connection === "connecting" || connection === "gone"
      ? ""
      : said[connection];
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

  $effect(() => {
    notices.lasting = lasting ? problem : "";
    return () => (notices.lasting = "");
  });
</script>
