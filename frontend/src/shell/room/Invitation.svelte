<!-- Play or watch. Only a press takes the seat, so a chat app's preview of the link can't. -->
<script lang="ts">
  import type { AnyShapes } from "../../games";
  import { hasCode } from "../../net/api";
  import type { Joined, RoomInfo } from "../../net/wire";
  import type { GameEntry, Seat } from "../../table/contract";
  import { Errand } from "../errand.svelte";
  import NameField from "../parts/NameField.svelte";
  import Problem from "../parts/Problem.svelte";
  import { callAsPlayer } from "../player";
  import { namesAt } from "./cast";
  import Lobby from "./Lobby.svelte";
  import { words } from "./words";

  interface Props {
    room: RoomInfo;
    game: GameEntry<AnyShapes>;
    seated(seat: Seat): void;
    watch(): void;
  }
  let { room, game, seated, watch }: Props = $props();

  const errand = new Errand();
  let beaten = $state(false);

  const names = $derived(namesAt(room));
  const heading = $derived.by(() => {
    if (beaten) return words.beaten;
    return room.seats[1] ? words.occupied(...names) : words.invites(names[0], game.words.name);
  });

  async function join() {
    try {
      seated((await callAsPlayer<Joined>("POST", `rooms/${room.code}/join`)).seat);
    } catch (error) {
      if (!hasCode(error, "full")) throw error;
      beaten = true;
    }
  }
</script>

<Lobby {room} {game} {heading}>
  {#if beaten || room.seats[1]}
    <p role={beaten ? "alert" : undefined}>{words.full}</p>
    <button class="button primary" onclick={watch}>{words.watch}</button>
    <small class="soft">{words.yourSeatElsewhere}</small>
  {:else}
    <form class="stack" onsubmit={(event) => (event.preventDefault(), errand.run(join))}>
      <NameField />
      <Problem text={errand.problem} />
      <div class="buttons">
        <button class="button primary" aria-busy={errand.busy}>{words.play}</button>
        <button class="button" type="button" onclick={watch}>{words.watch}</button>
      </div>
    </form>
    <small class="soft">{words.learnAsYouGo}</small>
  {/if}
</Lobby>
