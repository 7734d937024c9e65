<!-- All about the room that is not needed on every turn. -->
<script lang="ts">
  import type { AnyShapes } from "../../games";
  import Art from "../../table/Art.svelte";
  import type { Cast, GameEntry } from "../../table/contract";
  import Dialog from "../../table/Dialog.svelte";
  import { dismissedHints } from "../../table/hints";
  import { muted } from "../../table/sound";
  import { other, SEATS } from "../../table/seats";
  import Confirm from "../parts/Confirm.svelte";
  import DeviceDialog from "../parts/DeviceDialog.svelte";
  import { words as shared } from "../words";
  import Badge from "./Badge.svelte";
  import Invite from "./Invite.svelte";
  import NotifyToggle from "./NotifyToggle.svelte";
  import type { Session } from "./session.svelte";
  import Terms from "./Terms.svelte";
  import Toggle from "./Toggle.svelte";
  import { words } from "./words";

  interface Props {
    session: Session;
    game: GameEntry<AnyShapes>;
    cast: Cast;
    over: boolean;
    series: string;
    open: boolean;
  }
  let { session, game, cast, over, series, open = $bindable() }: Props = $props();

  const room = $derived(session.room);
  let resigning = $state(false);
  let inviting = $state(false);
  let moving = $state(false);
</script>

{#snippet item(icon: string, label: string, chosen: () => unknown)}
  <button class="item" onclick={() => ((open = false), chosen())}>
    <Art name="icon-{icon}" class="soft" />{label}
  </button>
{/snippet}

<Dialog title={words.thisTable} bind:open>
  <div class="stack">
    {#each SEATS as seat (seat)}
      <p class="spread">
        <b class="typed">{seat === cast.you ? words.nameOfYou(cast.names[seat]) : cast.names[seat]}</b>
        <Badge {session} {seat} />
      </p>
    {/each}
    <small class="soft typed">{words.watchers(room.watchers)} {series}</small>
    <Terms {room} {game} />

    <div class="group">
      {#if cast.you !== null && !over}
        {#if room.offers.draw === null}
          {@render item("draw", words.offerDraw, () => session.send({ type: "draw" }))}
        {/if}
        {@render item("flag", words.resign, () => (resigning = true))}
      {/if}
      {@render item("eye", words.inviteWatchers, () => (inviting = true))}
      {#if cast.you !== null}{@render item("device", shared.otherDevice, () => (moving = true))}{/if}
      <a class="item" href="./"><Art name="icon-home" class="soft" />{shared.toHome}</a>
    </div>

    <div class="group">
      <Toggle
        icon="sound"
        label={shared.sound}
        bind:checked={() => !muted.current, (on) => (muted.current = !on)}
      />
      {#if cast.you !== null}<NotifyToggle />{/if}
      {#if dismissedHints.current.length}
        {@render item("bulb", words.hintsAgain, () => (dismissedHints.current = []))}
      {/if}
    </div>

    <div class="group commitment">
      <h3 class="caps gold">{words.commitment}</h3>
      <code class="typed">{room.commitment}</code>
      <small class="soft">{words.commitmentMeaning}</small>
    </div>
  </div>
</Dialog>

{#if cast.you !== null}
  <Confirm
    title={words.resignTitle}
    text={words.resignWarning(cast.names[other(cast.you)])}
    yes={words.resign}
    confirmed={() => session.send({ type: "resign" })}
    bind:open={() => resigning && !over, (still) => (resigning = still)}
  />
{/if}
<Dialog title={words.inviteWatchers} bind:open={inviting}>
  <div class="stack">
    <p>{words.watchersSee}</p>
    <Invite code={room.code} message={words.watchInvitation(game.words.name)} />
  </div>
</Dialog>
<DeviceDialog bind:open={moving} />

<style>
  .stack {
    gap: var(--s2);
  }
  .group {
    display: grid;
    padding-top: var(--s2);
    border-top: 1px solid var(--line);
  }
  .item {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-height: var(--tap);
    text-align: left;
    text-decoration: none;
  }
  .item:hover {
    color: var(--gold-light);
  }
  .commitment {
    gap: 6px;
    padding-top: var(--s4);
  }
  code {
    font-size: var(--size-xs);
    user-select: all;
  }
</style>
