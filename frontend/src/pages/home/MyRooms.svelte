<script lang="ts">
  import type { Snippet } from "svelte";
  import { findGame } from "../../games";
  import type { MyRoom } from "../../api/wire";
  import Art from "../../kit/Art.svelte";
  import CancelRoomDialog from "../../common/components/CancelRoomDialog.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { isChatMuted } from "../../common/chat-muted";
  import { calls } from "../../common/calls/calls.svelte";
  import { describeStake } from "../../common/calls/describe";
  import { secondsSince } from "../../common/elapsed";
  import { byUrgency, timeLeft } from "../../common/my-rooms";
  import cancelTableWords from "messages:app/cancelTable";
  import { date } from "../../kit/format";
  import { describeTimeLeft } from "../../common/describe";
  import type { NameOf } from "./opponent-names";
  import { describeOutcome } from "./outcome";
  import words from "messages:home/page";

  interface Props {
    rooms: MyRoom[] | undefined;
    /** When the list was made, by `Date.now()`. */
    at: number;
    nameOf: NameOf;
    problem: string;
    children: Snippet;
  }
  let { rooms, at, nameOf, problem, children }: Props = $props();

  const FEW = 3;
  let all = $state(false);
  let toCancel = $state("");

  const sorted = $derived(byUrgency(rooms ?? []));
  const listed = $derived(sorted.filter((room, index) => all || index < FEW || room.your_turn || news(room)));

  const news = ({ code, offer, unread }: MyRoom) =>
    [offer && words.offers[offer], !isChatMuted(code) && unread && words.unread({ count: unread })]
      .filter(Boolean)
      .join(" · ");

  function yourMove(room: MyRoom): string {
    const left = timeLeft(room);
    if (left === null) return words.yourMove;
    return words.yourMoveWithin({ timeLeft: describeTimeLeft(Math.max(0, left - secondsSince(at))) });
  }

  function status(room: MyRoom): string {
    const { your_turn, opponent, result, seat, scores } = room;
    if (your_turn) return yourMove(room);
    if (!opponent) return words.waitingForAnyone;
    if (!result) return words.waitingFor({ name: nameOf(opponent) });
    const outcome = describeOutcome(result, seat);
    return scores && result.reason === "score"
      ? words.withScore({ outcome, mine: scores[seat], theirs: scores[1 - seat] })
      : outcome;
  }
</script>

<section class="panel" aria-label={words.yourTables}>
  <h2 class="caps">{words.yourTables}</h2>
  <ErrorText text={problem} />
  {#if rooms?.length === 0}<small class="soft">{words.noTables}</small>{/if}
  <ul>
    {#each listed as room (room.code)}
      {const game = $derived(findGame(room.game))}
      {const name = $derived(game?.words.name ?? room.game)}
      {const updated = $derived(date(room.updated_at))}
      <li class="row">
        <a class="row" href="r/{room.code}">
          <span class="avatar" aria-hidden="true">
            <span>
              {#if game}<game.Emblem />{/if}
            </span>
          </span>
          <span class="about typed">
            <b>{room.opponent ? words.tableWith({ game: name, opponent: nameOf(room.opponent) }) : name}</b>
            {#if room.practice}<small class="soft">{words.practice}</small>{/if}
            <small class={room.your_turn ? "gold" : "soft"}>{status(room)}</small>
            {#each calls.list.filter(({ code }) => code === room.code) as call (call.code)}
              <small class="gold">{describeStake(call)}</small>
            {/each}
            {#if news(room)}<small>{news(room)}</small>{/if}
            <small class="soft">
              <time datetime={new Date(room.updated_at * 1000).toISOString()}>{updated}</time>
            </small>
          </span>
          {#if room.opponent}<Art name="icon-next" class="soft" width="18" />{/if}
        </a>
        {#if !room.opponent}
          <button
            class="tool"
            aria-label={words.cancelTableOf({ game: name, date: updated })}
            title={cancelTableWords.cancelTable}
            onclick={() => (toCancel = room.code)}
          >
            <Art name="icon-close" width="18" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if listed.length < sorted.length}
    <button class="text-button" onclick={() => (all = true)}>
      {words.showAll({ count: sorted.length })}
    </button>
  {/if}
  {@render children()}
</section>
<CancelRoomDialog code={toCancel} bind:open={() => toCancel !== "", (open) => open || (toCancel = "")} />

<style>
  section {
    flex: 1;
  }
  .tool {
    margin-right: -13px;
  }
  a {
    flex: 1;
    min-width: 0;
    gap: var(--s3);
    padding: 10px 0;
    text-decoration: none;
  }
  a:hover b {
    color: var(--gold-light);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .avatar > span {
    display: grid;
    width: 24px;
    height: 24px;
  }
  .about {
    display: grid;
    flex: 1;
    gap: 2px;
    line-height: 1.2;
  }
</style>
