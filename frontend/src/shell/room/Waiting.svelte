<!-- A room with an empty seat, for its host and for early watchers. -->
<script lang="ts">
  import type { AnyShapes } from "../../games";
  import type { RoomInfo } from "../../net/wire";
  import type { GameEntry } from "../../table/contract";
  import { Errand } from "../errand.svelte";
  import NameField from "../parts/NameField.svelte";
  import Problem from "../parts/Problem.svelte";
  import { callAsPlayer } from "../player";
  import { namesAt } from "./cast";
  import Invite from "./Invite.svelte";
  import Lobby from "./Lobby.svelte";
  import NotifyToggle from "./NotifyToggle.svelte";
  import { words } from "./words";

  let { room, game }: { room: RoomInfo; game: GameEntry<AnyShapes> } = $props();

  const errand = new Errand();
  const join = () => callAsPlayer("POST", `rooms/${room.code}/join`);
</script>

<Lobby {room} {game} heading={room.you === null ? words.hostWaits(namesAt(room)[0]) : words.inviteFriend}>
  {#if room.you === null}
    <p>{words.watchOrSit}</p>
    <NameField />
    <Problem text={errand.problem} />
    <button class="button" onclick={() => errand.run(join)}>{words.takeSeat}</button>
  {:else}
    <p>{words.sendLink}</p>
    <Invite code={room.code} message={words.invitation(game.words.name)} />
    <NotifyToggle />
  {/if}
  <p class="soft" role="status">{words.awaiting(room.watchers)}</p>
</Lobby>
