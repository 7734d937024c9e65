<!-- All about the room that is not needed on every turn. -->
<script lang="ts">
  import words from "messages:room/menu";
  import offers from "messages:room/offers";
  import result from "messages:room/result";
  import table from "messages:room/table";
  import shared from "messages:app/common";
  import Art from "../../kit/Art.svelte";
  import type { AnyGameTypes, Perspective, GameEntry } from "../../kit/contract";
  import Dialog from "../../kit/Dialog.svelte";
  import { dismissedHints } from "../../kit/hints";
  import { muted } from "../../kit/sound";
  import { other, SEATS } from "../../kit/seats";
  import Translatable from "../../kit/Translatable.svelte";
  import ConfirmDialog from "../../common/components/ConfirmDialog.svelte";
  import LanguageSwitch from "../../common/components/LanguageSwitch.svelte";
  import Lazy from "../../common/components/Lazy.svelte";
  import TransferDialog from "../../common/components/TransferDialog.svelte";
  import { tableOnShow } from "../../common/table-on-show.svelte";
  import { confirmMoves } from "./confirm-moves";
  import SeatBadge from "./SeatBadge.svelte";
  import NotifyToggle from "./NotifyToggle.svelte";
  import type { Session } from "./session.svelte";
  import SettingsList from "./SettingsList.svelte";
  import Toggle from "./Toggle.svelte";

  interface Props {
    session: Session;
    game: GameEntry<AnyGameTypes>;
    perspective: Perspective;
    over: boolean;
    series: string;
    open: boolean;
    callingOff: boolean;
  }
  let {
    session,
    game,
    perspective,
    over,
    series,
    open = $bindable(),
    callingOff = $bindable(),
  }: Props = $props();

  const room = $derived(session.room);
  const mayCallOff = $derived(room.you !== null && room.may_call_off[room.you]);
  let resigning = $state(false);
  let inviting = $state(false);
  let claiming = $state(false);
  let moving = $state(false);

  $effect(() => {
    if (!mayCallOff) callingOff = false;
  });
</script>

{#snippet item(icon: string, label: string, chosen: () => unknown)}
  <button class="item" onclick={() => ((open = false), chosen())}>
    <Art name="icon-{icon}" class="soft" /><Translatable text={label} />
  </button>
{/snippet}

<Dialog title={words.title} bind:open>
  <div class="stack">
    {#each SEATS as seat (seat)}
      <p class="spread">
        <b class="typed">
          {seat === perspective.you
            ? words.yourName({ name: perspective.names[seat] })
            : perspective.names[seat]}
        </b>
        <SeatBadge {session} {seat} />
      </p>
    {/each}
    <small class="soft typed">{table.watchers({ count: room.watchers })} {series}</small>
    <SettingsList {room} />

    <div class="group">
      {#if perspective.you !== null && !over && mayCallOff}
        {@render item("flag", offers.callOff, () => (callingOff = true))}
      {:else if perspective.you !== null && !over}
        {#if room.offers.draw === null && room.begun}
          {@render item("draw", words.offerDraw, () => session.offer("draw"))}
        {/if}
        {@render item("flag", words.resign, () => (resigning = true))}
      {/if}
      {#if over}
        <a class="item" href="m/{room.match}"><Art name="icon-log" class="soft" />{result.openReplay}</a>
      {/if}
      {@render item("eye", words.inviteWatchers, () => (inviting = true))}
      {#if perspective.you !== null}{@render item("device", shared.otherDevice, () => (moving = true))}
      {:else}{@render item("device", shared.thatsMe, () => (claiming = true))}{/if}
      {#if tableOnShow.club?.path}
        <a class="item typed" href={tableOnShow.club.path}>
          <Art name="icon-back" class="soft" />{tableOnShow.club.back}
        </a>
      {/if}
      <a class="item" href="./"><Art name="icon-home" class="soft" />{shared.toHome}</a>
    </div>

    <div class="group">
      <Toggle
        icon="sound"
        label={shared.sound}
        bind:checked={() => !muted.current, (on) => (muted.current = !on)}
      />
      {#if perspective.you !== null}
        <Toggle icon="check" label={words.confirmMoves} bind:checked={confirmMoves[room.pace].current} />
        <NotifyToggle code={room.code} />
      {/if}
      {#if dismissedHints.current.length}
        {@render item("bulb", words.hintsAgain, () => (dismissedHints.current = []))}
      {/if}
      <LanguageSwitch />
    </div>

    <details class="group commitment">
      <summary class="gold">{words.fairDeal}</summary>
      <code class="typed">{room.commitment}</code>
      <small class="soft">{words.fairDealMeaning}</small>
    </details>
  </div>
</Dialog>

{#if perspective.you !== null}
  <ConfirmDialog
    title={words.resignTitle}
    text={words.resignWarning({ opponent: perspective.names[other(perspective.you)] })}
    yes={words.resign}
    confirmed={session.resign}
    bind:open={() => resigning && !over, (still) => (resigning = still)}
  />
  <ConfirmDialog
    title={words.callOffTitle}
    text={words.callOffWarning}
    yes={offers.callOff}
    no={words.keepWaiting}
    confirmed={session.leave}
    bind:open={callingOff}
  />
{/if}
<Dialog title={words.inviteWatchers} bind:open={inviting}>
  <div class="stack">
    <p>{words.watchersSee}</p>
    <Lazy part={import("./ShareRoom.svelte")}>
      {#snippet children({ default: ShareRoom })}
        <ShareRoom code={room.code} message={words.messageWithLink({ game: game.words.name })} />
      {/snippet}
    </Lazy>
  </div>
</Dialog>
<Dialog
  title={shared.thatsMe}
  bind:open={() => claiming && perspective.you === null, (open) => (claiming = open)}
>
  <Lazy part={import("./SeatClaim.svelte")}>
    {#snippet children({ default: SeatClaim })}<SeatClaim room={session.room} />{/snippet}
  </Lazy>
</Dialog>
<TransferDialog bind:open={moving} />

<style>
  summary {
    padding-block: calc((var(--tap) - 1.3em) / 2);
    cursor: pointer;
  }
  code {
    display: block;
  }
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
