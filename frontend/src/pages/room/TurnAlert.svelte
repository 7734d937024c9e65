<!-- Says "your turn" outside the board: in the tab's title and icon, with a gong, and by a notification. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:room/table";
  import shared from "messages:app/common";
  import { sound } from "../../kit/sound";
  import { deviceAlerts } from "../../common/alerts/device.svelte";
  import { clearNotifications, notify } from "../../common/alerts/notifications";
  import { address } from "../../common/router.svelte";

  let { code, yourTurn, subject }: { code: string; yourTurn: boolean; subject: string } = $props();

  const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]')!;
  const alerting = $derived(yourTurn);

  $effect(() => {
    if (!alerting) return;
    icon.href = address("icon-turn.svg");
    untrack(() => {
      sound("gong");
      notify(code, words.yourTurn, subject);
    });
    return () => {
      icon.href = address("icon.svg");
      // A hidden tab leaves a pushed one, which may be the news that ended the turn.
      if (!document.hidden || !deviceAlerts.pushed) clearNotifications(code);
    };
  });

  function clearIfShown() {
    if (!document.hidden) clearNotifications(code);
  }

  onMount(clearIfShown);
</script>

<svelte:document onvisibilitychange={clearIfShown} />
<svelte:window onfocus={clearIfShown} />

<svelte:head>
  <title>{shared.title({ page: alerting ? words.yourTurnTitle({ title: subject }) : subject })}</title>
</svelte:head>
