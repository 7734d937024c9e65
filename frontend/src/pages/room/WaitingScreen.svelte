<!-- A room with an empty seat, for its host and for early watchers. -->
<script lang="ts">
  import words from "messages:room/waiting";
  import shared from "messages:app/cancelTable";
  import type { RoomInfo } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import { deviceAlerts } from "../../common/alerts/device.svelte";
  import { AsyncAction } from "../../common/async-action.svelte";
  import CancelRoomDialog from "../../common/components/CancelRoomDialog.svelte";
  import NameField from "../../common/components/NameField.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import BlockedWarning from "../../common/identity/BlockedWarning.svelte";
  import { joinRoom } from "../../common/player";
  import { go } from "../../common/router.svelte";
  import { seatNames } from "./seat-names";
  import ShareRoom from "./ShareRoom.svelte";
  import LessonOffer from "./LessonOffer.svelte";
  import PreMatchLayout from "./PreMatchLayout.svelte";
  import NotifyToggle from "./NotifyToggle.svelte";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyGameTypes> } = $props();

  const action = new AsyncAction();
  let cancelling = $state(false);
  const join = () => joinRoom(room.code);
</script>

<PreMatchLayout
  {room}
  {game}
  heading={room.you === null
    ? words.hostWaits({ host: seatNames(room).find(Boolean) ?? "" })
    : words.inviteFriend}
>
  {#if room.you === null}
    <p>{words.watchOrSit}</p>
    <BlockedWarning />
    <NameField />
    <ErrorText text={action.problem} />
    <button class="button" onclick={() => action.run(join)}>{words.takeSeat}</button>
  {:else}
    <p>{words.sendLink}</p>
    <ShareRoom
      code={room.code}
      message={words.messageWithLink({ game: game.words.name })}
      sent={deviceAlerts.offer}
    />
    <NotifyToggle />
  {/if}
  <p class="soft" role="status">{words.status({ watchers: room.watchers })}</p>
  <LessonOffer {game} text={words.learnMeanwhile} />
  {#if room.you !== null}
    <button class="text-button" onclick={() => (cancelling = true)}>{shared.cancelTable}</button>
  {/if}
</PreMatchLayout>
<CancelRoomDialog code={room.code} cancelled={() => go("./")} bind:open={cancelling} />
