<!-- The terms of the next table. A person is offered it, and the computer takes it at once. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import settingWords from "messages:room/settings";
  import words from "messages:room/terms";
  import type { Invitation, RoomInfo, Terms } from "../../api/wire";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { requestAsPlayer } from "../../common/player";
  import GameSelect from "../../common/room-settings/GameSelect.svelte";
  import RoomFields from "../../common/room-settings/RoomFields.svelte";
  import { lastSettings, withDefaults } from "../../common/room-settings/room-settings";
  import { go } from "../../common/router.svelte";
  import { findGame } from "../../games";
  import type { Perspective, Seat } from "../../kit/contract";
  import { other } from "../../kit/seats";
  import { suggestHeadStart } from "./head-start";
  import { propose } from "./proposals";

  const props: { room: RoomInfo; you: Seat; names: Perspective["names"]; done(): void } = $props();
  const { room, you, names, done } = untrack(() => ({ ...props }));

  const FIRST_TO = [2, 3, 5];
  const bot = room.seats[other(you)]?.bot;
  const { headStart } = findGame(room.game)!;
  const suggested = suggestHeadStart(room.series, room.options, headStart);
  const action = new AsyncAction();

  let terms = $state<Terms>();
  let firstTo = $state(room.series.first_to ?? null);
  /** By the seats of this room. */
  let given = $state(suggested ?? headStart.given(room.options));
  const game = $derived(terms && findGame(terms.game));

  async function choose(key: string) {
    const last = lastSettings(key, !!bot);
    const { options } = await withDefaults(key === room.game ? { ...last, options: room.options } : last);
    const chosen = findGame(key)!.headStart;
    terms = { clock: room.clock, pace: room.pace, ...terms, game: key, options: chosen.give(options, 0, 0) };
    // One game's head start says nothing of another's.
    if (key !== room.game || !(given.size in chosen.shares)) given.size = 0;
  }
  onMount(() => action.run(() => choose(room.game)));

  async function submit() {
    const chosen = $state.snapshot(terms) as Terms;
    // Whoever proposes a table has its first seat.
    const options = game!.headStart.give(chosen.options, given.seat === you ? 0 : 1, given.size);
    const next = { ...chosen, options, first_to: firstTo };
    if (bot) go(`r/${(await requestAsPlayer<Invitation>("POST", "rooms", { ...next, bot })).code}`);
    else await propose(room, next);
    done();
  }
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), action.run(submit))}>
  {#if terms && game}
    <div class="pair">
      <label>
        <span class="caps gold">{words.game}</span>
        <GameSelect value={terms.game} choose={(key) => action.run(() => choose(key))} />
      </label>
      <label>
        <span class="caps gold">{words.series}</span>
        <select class="field" bind:value={firstTo}>
          <option value={null}>{words.openEnded}</option>
          {#each FIRST_TO as wins (wins)}<option value={wins}>{settingWords.firstTo({ wins })}</option>{/each}
        </select>
      </label>
      <label>
        <span class="caps gold">{words.headStart}</span>
        <select class="field" bind:value={given.size}>
          {#each Object.keys(game.headStart.shares).map(Number) as size (size)}
            <option value={size}>{size ? game.headStart.describe(size) : words.none}</option>
          {/each}
        </select>
      </label>
      {#if given.size}
        <label>
          <span class="caps gold">{words.forWhom}</span>
          <select class="field" bind:value={given.seat}>
            {#each [other(you), you] as seat (seat)}<option value={seat}>{names[seat]}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
    {#if suggested && terms.game === room.game}
      <p class="soft typed">
        {words.suggested({ name: names[suggested.seat], size: headStart.describe(suggested.size) })}
      </p>
    {/if}
    {#key game}<RoomFields {game} bind:settings={terms} withPace={!bot} houseRules={!given.size} />{/key}
  {/if}
  <div class="finish stack">
    <ErrorText text={action.problem} />
    <button class="button primary" disabled={!terms} aria-busy={action.busy}>
      {bot ? words.start : words.offer}
    </button>
  </div>
</form>

<style>
  form {
    font-size: var(--size-m);
    text-align: left;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--s3);
  }
  .pair :global(select) {
    width: 100%;
  }
</style>
