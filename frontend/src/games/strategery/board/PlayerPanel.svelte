<!-- One seat: its name, clock, hand and cards in play. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:strategery/table";
  import type { Perspective, Seat } from "../../../kit/contract";
  import SideIcon from "../art/SideIcon.svelte";
  import type { View } from "../wire";
  import CardRow from "./CardRow.svelte";
  import { handOf } from "./animator.svelte";

  interface Props {
    seat: Seat;
    view: View;
    perspective: Perspective;
    active: boolean;
    roomy: boolean;
    /** Whether its cards are drawn here, for want of a place under the board. */
    holding: boolean;
    badge: Snippet<[Seat]>;
  }
  let { seat, view, perspective, active, roomy, holding, badge }: Props = $props();

  const near = $derived(seat === perspective.near);
  const open = $derived(view.open_hands?.[seat]);
  const cards = $derived(open ?? Array<null>(view.hands[seat]).fill(null));
  const inPlay = $derived(view.in_play[seat]);
</script>

<div class={["player", { panel: roomy, active, open }]} data-seat={seat}>
  <SideIcon {near} />
  <p class="name">
    <b><bdi>{seat === perspective.you ? words.you : perspective.names[seat]}</bdi></b>
    <small class="soft">
      {words.player.inHand({ count: view.hands[seat] })}{#if !roomy}&nbsp;· {words.player.countInPlay({
          count: inPlay,
        })}{/if}
    </small>
  </p>
  {#if holding}
    <div class={["cards", { many: cards.length > 8 }]} data-id={handOf(seat)}><CardRow {cards} /></div>
  {/if}
  <div class="badge">{@render badge(seat)}</div>
  {#if roomy}
    <p class="spread in-play">
      <span class="caps soft">{words.player.inPlay}</span>
      <span class="slots">
        {#each { length: 5 }, slot (slot)}<span class={{ free: slot >= inPlay }}>
            <SideIcon {near} />
          </span>{/each}
      </span>
      <b>{words.player.ofFive({ count: inPlay })}</b>
    </p>
  {/if}
</div>

<style>
  .player {
    --w: 22px;
    --side: 28px;
    display: grid;
    grid-template-columns: auto minmax(0, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--s2);
  }
  .name > * {
    display: block;
    line-height: 1.2;
  }
  .name b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .active b {
    color: var(--gold-light);
  }
  .cards {
    overflow: hidden;
  }
  .badge {
    grid-area: 1 / 4;
  }
  .open .cards,
  .panel .cards,
  .in-play {
    grid-column: 1 / -1;
  }
  .open .cards {
    --w: clamp(26px, 4.6cqh, 34px);
    margin-top: var(--s1);
  }
  .open .many {
    --w: 23px;
  }
  .panel {
    --w: 44px;
    grid-template-columns: auto minmax(0, 1fr) 0 auto;
    row-gap: var(--s3);
  }
  /* A watcher has both hands in this column, and the piles need their room. */
  @container (max-height: 660px) {
    .panel {
      --w: 26px;
      row-gap: var(--s2);
    }
  }
  @container (height < 19rem) or ((width < 30rem) and (height < 29rem)) {
    .player:not(.open, .panel) {
      --side: 18px;
      --clock-size: 18px;
      gap: var(--s1);
      font-size: min(1rem, 16px);
    }
    .player:not(.open, .panel) :is(small, .cards) {
      display: none;
    }
  }
  .panel.active {
    border-color: var(--gold);
  }
  .in-play {
    font-size: var(--size-s);
  }
  .in-play b {
    flex: none;
  }
  .slots {
    --side: 15px;
    display: flex;
    gap: var(--s1);
  }
  .free {
    background: radial-gradient(circle, var(--edge) 2px, transparent 3px);
  }
  .free > :global(*) {
    visibility: hidden;
  }
</style>
