<!-- Says what it will cost to leave this table for another page, and asks first. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:room/leaving";
  import ConfirmDialog from "../../common/components/ConfirmDialog.svelte";
  import { tableOnShow } from "../../common/table-on-show.svelte";
  import { countdown, duration } from "../../kit/format";
  import type { Session } from "./session.svelte";
  import { GAP } from "../../kit/format";

  let { session, opponent }: { session: Session; opponent: string } = $props();

  let answer = $state.raw<(leaves: boolean) => void>();

  const over = $derived(!!session.states.latest?.result);
  const cost = $derived.by(() => {
    const { begun, pace, clock, seats, claim_after } = session.room;
    if (over || pace === "slow") return "";
    if (session.deadlineIn !== null) return words.forfeit({ time: countdown(session.deadlineIn) });
    if (!begun) return "";
    const claim = !seats.some((seat) => seat?.bot) && words.claim({ opponent, time: duration(claim_after) });
    return [claim, clock && words.clock].filter(Boolean).join(GAP);
  });
  const costly = $derived(cost !== "");

  function settle(leaves: boolean) {
    answer?.(leaves);
    answer = undefined;
  }

  $effect(() => {
    tableOnShow.ended = over && session.room.offers.rematch === null && !session.states.playback.playing;
    return () => (tableOnShow.ended = false);
  });

  $effect(() => {
    if (!costly) return untrack(() => settle(true));
    tableOnShow.confirmLeaving = () => new Promise((resolve) => (answer = resolve));
    return () => (tableOnShow.confirmLeaving = undefined);
  });
</script>

<ConfirmDialog
  title={words.title}
  text={cost}
  yes={words.leave}
  no={words.stay}
  confirmed={() => settle(true)}
  bind:open={() => !!answer, (open) => open || settle(false)}
/>
