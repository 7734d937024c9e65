<!-- Play or watch. Only a press takes the seat, so a chat app's preview of the link can't. -->
<script lang="ts">
  import words from "messages:room/invitation";
  import shared from "messages:app/common";
  import { hasReason } from "../../api/http";
  import Dialog from "../../kit/Dialog.svelte";
  import Lazy from "../../common/components/Lazy.svelte";
  import { ownRequest } from "../../common/identity/own-request.svelte";
  import type { RoomInfo } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import { deviceAlerts } from "../../common/alerts/device.svelte";
  import { AsyncAction } from "../../common/async-action.svelte";
  import NameField from "../../common/components/NameField.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import BlockedWarning from "../../common/identity/BlockedWarning.svelte";
  import { seatNames } from "./seat-names";
  import LessonOffer from "./LessonOffer.svelte";
  import PreMatchLayout from "./PreMatchLayout.svelte";

  interface Props {
    room: RoomInfo;
    game: GameEntry<AnyGameTypes>;
    join(): Promise<void>;
    watch(): void;
  }
  let { room, game, join, watch }: Props = $props();

  const action = new AsyncAction();
  let seatTaken = $state(false);
  let claiming = $state(!!ownRequest.current);

  const names = $derived(seatNames(room));
  const heading = $derived.by(() => {
    if (seatTaken) return words.seatTaken;
    if (room.match) return words.occupied({ firstName: names[0], secondName: names[1] });
    return words.invites({ host: names[0] || names[1], game: game.words.name });
  });

  async function play() {
    if (room.pace === "slow") deviceAlerts.offer();
    try {
      await join();
    } catch (error) {
      if (!hasReason(error, "seats_taken")) throw error;
      seatTaken = true;
    }
  }
</script>

<PreMatchLayout {room} {game} {heading}>
  {#if seatTaken || room.match}
    <p role={seatTaken ? "alert" : undefined}>{words.full}</p>
    <button class="button primary" onclick={watch}>{words.watch}</button>
    <p class="soft">{words.yourSeat}</p>
    <button class="button" onclick={() => (claiming = true)}>{shared.thatsMe}</button>
    <Dialog title={shared.thatsMe} bind:open={claiming}>
      <Lazy part={import("./SeatClaim.svelte")}>
        {#snippet children({ default: SeatClaim })}<SeatClaim {room} />{/snippet}
      </Lazy>
    </Dialog>
  {:else}
    <form class="stack" onsubmit={(event) => event.preventDefault()}>
      <BlockedWarning />
      <NameField />
      <ErrorText text={action.problem} />
      <div class="buttons">
        <!-- On the click, which Enter makes too: the submit comes only after the slow start of the sound. -->
        <button class="button primary" aria-busy={action.busy} onclick={() => action.run(play)}>
          {words.play}
        </button>
        <button class="button" type="button" onclick={watch}>{words.watch}</button>
      </div>
    </form>
    <LessonOffer {game} text={words.learnFirst} />
  {/if}
</PreMatchLayout>
