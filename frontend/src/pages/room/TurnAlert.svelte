<!-- Says "your turn" outside the board: in the tab's title and icon, with a gong, and by a notification. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { sound } from "../../kit/sound";
  import { address } from "../../common/router.svelte";
  import { words as shared } from "../../common/words";
  import { notify, withdrawNotifications } from "./notifications";
  import { words } from "./words";

  let { yourTurn, subject }: { yourTurn: boolean; subject: string } = $props();

  const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]')!;
  const alerting = $derived(yourTurn);

  $effect(() => {
    if (!alerting) return;
    icon.href = address("icon-turn.svg");
    untrack(() => {
      sound("gong");
      notify(words.yourTurn, subject);
    });
    return () => {
      icon.href = address("icon.svg");
      withdrawNotifications();
    };
  });
</script>

<svelte:head><title>{shared.title(alerting ? words.yourTurnAt(subject) : subject)}</title></svelte:head>
