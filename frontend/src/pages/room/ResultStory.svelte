<!-- How the match was won, the check of its seed, and the next level. It is loaded only once a match is over. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:match/seed";
  import menu from "messages:room/menu";
  import { request } from "../../api/http";
  import type { MatchInfo, Result, RoomInfo } from "../../api/wire";
  import Art from "../../kit/Art.svelte";
  import type { Perspective } from "../../kit/contract";
  import Dialog from "../../kit/Dialog.svelte";
  import { checkSeed } from "../../match/fair-deal/check-seed";
  import SeedVerdict from "../../match/fair-deal/SeedVerdict.svelte";
  import { ReviewPoller } from "../../match/review/review-poller.svelte";
  import Story from "../../match/review/Story.svelte";
  import type { Target } from "../../match/review/url-fragment";
  import NextLevel from "./NextLevel.svelte";

  interface Props {
    room: RoomInfo;
    match: string;
    result: Result;
    perspective: Perspective;
    show?(target: Target): void;
  }
  let { room, match, result, perspective, show }: Props = $props();

  const poller = new ReviewPoller();
  onMount(() => poller.follow(match));

  async function check() {
    const { record, commitment } = await request<MatchInfo>("GET", `matches/${match}`);
    return checkSeed(match, String(record?.seed), commitment);
  }
  const checking = untrack(check);
  let explaining = $state(false);
</script>

<div class="decisions"><Story {match} {result} {poller} {perspective} {show} /></div>
<div class="seed soft">
  {#if result.winner === room.you && !room.practice}<NextLevel {room} />{/if}
  {#await checking then seedCheck}
    {#if seedCheck.fits}
      <button class="text-button tick" aria-label={menu.fairDeal} onclick={() => (explaining = true)}>
        <Art name="icon-check" width="16" /><span>{menu.fairDeal}</span>
      </button>
      <Dialog title={menu.fairDeal} bind:open={explaining}>
        <div class="stack">
          <SeedVerdict {...seedCheck} />
          <code class="typed">{room.commitment}</code>
          <p class="soft">{menu.fairDealMeaning}</p>
        </div>
      </Dialog>
    {:else}
      <SeedVerdict {...seedCheck} />
    {/if}
  {:catch}{words.unchecked}{/await}
</div>

<style>
  .seed {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--s4);
    font-size: var(--size-xs);
    line-height: 1.2;
  }
  .tick {
    justify-content: center;
    min-width: var(--tap);
  }
  .stack {
    color: var(--text);
    font-size: var(--size-m);
    text-align: left;
  }
</style>
