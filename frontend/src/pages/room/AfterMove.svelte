<!-- After a move in a slow match: one press to the next table that waits for me, or else to a recovery link. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:room/table";
  import recovery from "messages:app/recoveryOffer";
  import type { MyRoom } from "../../api/wire";
  import { deviceAlerts } from "../../common/alerts/device.svelte";
  import { recoveryOffer } from "../../common/identity/recovery-offer";
  import RecoveryDialog from "../../common/identity/RecoveryDialog.svelte";
  import { byUrgency, countOnIcon, waitsOnMe } from "../../common/my-rooms";
  import { occupantName } from "../../common/names";
  import { requestOr } from "../../common/player";
  import { guardOffer } from "../../kit/guard";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();

  /** Undefined until my turn has ended and the server has answered. */
  let waiting = $state.raw<MyRoom[]>();
  let recovering = $state(false);
  let hadTurn = false;

  const slow = $derived(session.room.pace === "slow");
  const myTurn = $derived(!!session.states.latest?.prompt);
  const over = $derived(!!session.states.latest?.result);
  const settled = $derived(slow && !myTurn && !over && !session.states.playback.playing);

  async function load() {
    const rooms = await requestOr<MyRoom[]>(() => [], "GET", "me/rooms");
    countOnIcon(rooms);
    waiting = byUrgency(rooms).filter((room) => waitsOnMe(room) && room.code !== session.room.code);
  }

  $effect(() => {
    if (myTurn) [hadTurn, waiting] = [true, undefined];
    // A live match asks only at its end, to put the icon's count right. The home page has all this too.
    else if (hadTurn && (slow || over)) untrack(load).catch(() => {});
  });
</script>

{#if settled && waiting?.length}
  <div data-strip {@attach guardOffer()}>
    <p class="typed">
      {words.waitsForYou({ name: occupantName(waiting[0].opponent!), others: waiting.length - 1 })}
    </p>
    <a class="button primary" href="r/{waiting[0].code}">{words.nextTable}</a>
  </div>
{:else if settled && waiting && !deviceAlerts.undecided && recoveryOffer.isDue()}
  <div data-strip {@attach guardOffer()}>
    <small>{recovery.recoveryOfferShort}</small>
    <button class="button" onclick={() => (recovering = true)}>{recovery.getRecoveryShort}</button>
    <button class="text-button" onclick={recoveryOffer.decline}>{recovery.notNow}</button>
  </div>
{/if}
<RecoveryDialog bind:open={recovering} />
