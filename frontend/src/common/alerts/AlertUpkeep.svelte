<!-- On every page: keeps this device subscribed for its player, and clears the alerts that are outdated. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { identity } from "../identity/identity.svelte";
  import { deviceAlerts } from "./device.svelte";
  import { clearOutdatedNotifications } from "./notifications";

  const playerId = $derived(identity.player?.id);

  $effect(() => {
    if (playerId) untrack(() => deviceAlerts.renew());
  });

  function clearIfShown() {
    if (!document.hidden) clearOutdatedNotifications();
  }

  onMount(clearIfShown);
</script>

<svelte:document onvisibilitychange={clearIfShown} />
