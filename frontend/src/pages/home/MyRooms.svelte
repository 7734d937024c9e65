<script lang="ts">
  import { findGame } from "../../games";
  import type { MyRoom } from "../../api/wire";
  import Art from "../../kit/Art.svelte";
  import CancelRoomDialog from "../../common/components/CancelRoomDialog.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { words as shared } from "../../common/words";
  import { describeOutcome } from "./outcome";
  import { words } from "./words";

  let { rooms, problem, refresh }: { rooms: MyRoom[] | undefined; problem: string; refresh(): void } =
    $props();

  const FEW = 3;
  let all = $state(false);
  let toCancel = $state("");

  // Those that wait on me, then those in play. The sort is stable, so the latest stay first.
  const urgency = (room: MyRoom) => (room.your_turn ? 0 : room.result ? 2 : 1);
  const sorted = $derived(rooms?.toSorted((one, another) => urgency(one) - urgency(another)) ?? []);
  const listed = $derived(sorted.filter((room, index) => all || index < FEW || room.your_turn));

  function status({ your_turn, opponent, result, seat, scores }: MyRoom): string {
    if (your_turn) return words.yourMove;
    if (!opponent) return words.waitingForAnyone;
    if (!result) return words.waitingFor(shared.opponent(opponent));
    const outcome = describeOutcome(result, seat);
    return scores && result.reason === "score"
      ? words.withScore(outcome, scores[seat], scores[1 - seat])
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
      {const date = $derived(shared.date(room.updated_at))}
      <li class="row">
        <a class="row" href="r/{room.code}">
          <span class="avatar" aria-hidden="true">
            <span>
              {#if game}<game.Emblem />{/if}
            </span>
          </span>
          <span class="about typed">
            <b>{room.opponent ? words.tableWith(name, shared.opponent(room.opponent)) : name}</b>
            {#if room.practice}<small class="soft">{words.practice}</small>{/if}
            <small class={room.your_turn ? "gold" : "soft"}>{status(room)}</small>
            <small class="soft">
              <time datetime={new Date(room.updated_at * 1000).toISOString()}>{date}</time>
            </small>
          </span>
          {#if room.opponent}<Art name="icon-next" class="soft" width="18" />{/if}
        </a>
        {#if !room.opponent}
          <button
            class="tool"
            aria-label={words.cancelTableOf(name, date)}
            title={shared.cancelTable}
            onclick={() => (toCancel = room.code)}
          >
            <Art name="icon-close" width="18" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if listed.length < sorted.length}
    <button class="text-button" onclick={() => (all = true)}>{words.showAll(sorted.length)}</button>
  {/if}
</section>
<CancelRoomDialog
  code={toCancel}
  cancelled={refresh}
  bind:open={() => toCancel !== "", (open) => open || (toCancel = "")}
/>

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
