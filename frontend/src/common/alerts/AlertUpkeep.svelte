<!-- On every page: keeps this device subscribed, clears outdated alerts, and shows a clicked one's table. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { identity } from "../identity/identity.svelte";
  import { address, go, route } from "../router.svelte";
  import { tableOnShow } from "../table-on-show.svelte";
  import type { TabState, ToTab } from "./tab-messages";
  import { deviceAlerts } from "./device.svelte";
  import { clearOutdatedNotifications } from "./notifications";

  const playerId = $derived(identity.player?.id);

  $effect(() => {
    if (playerId) untrack(() => deviceAlerts.renew());
  });

  function clearIfShown() {
    if (!document.hidden) clearOutdatedNotifications();
  }

  function answerWorker({ data, ports }: MessageEvent<ToTab>) {
    if (data.scope !== address("")) return;
    if (data.show) return go(data.show);
    const busy = !!tableOnShow.confirmLeaving || route.path.endsWith("/projector");
    ports[0].postMessage({ url: address(route.path), busy } satisfies TabState);
  }

  onMount(clearIfShown);
  onMount(() => {
    if (deviceAlerts.possible) navigator.serviceWorker.onmessage = answerWorker;
  });
</script>

<svelte:document onvisibilitychange={clearIfShown} />
