<!-- Says "your turn" outside the board: in the tab's title and icon, with a gong, and by a notification. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { sound } from "../../table/sound";
  import { address } from "../route.svelte";
  import { words as shared } from "../words";
  import { notify, withdrawNotifications } from "./notify";
  import { words } from "./words";

  let { yourTurn, subject }: { yourTurn: boolean; subject: string } = $props();

  const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]')!;
  const calling = $derived(yourTurn);

  $effect(() => {
    if (!calling) return;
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

<svelte:head><title>{shared.title(calling ? words.yourTurnAt(subject) : subject)}</title></svelte:head>
