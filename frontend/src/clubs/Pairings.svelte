<!-- One round's pairings. With `rule`, an organiser can decide them. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { NewRuling, ShownPairing } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { number } from "../kit/format";
  import { SEATS } from "../kit/seats";
  import { AsyncAction } from "../common/async-action.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import RoomLink from "./RoomLink.svelte";

  interface Props {
    club: LiveClub;
    pairings: ShownPairing[];
    round: number;
    rule?(round: number, board: number, ruling: NewRuling): Promise<void>;
  }
  let { club, pairings, round, rule }: Props = $props();

  const action = new AsyncAction();
  /** As it was when its dialog opened. The server refuses the ruling if it has changed since. */
  let chosen = $state.raw<ShownPairing & { round: number }>();

  const isMine = ({ players }: ShownPairing) => players.includes(club.me?.id ?? "");
  const ordered = $derived(rule ? [...pairings].sort((a, b) => +isMine(b) - +isMine(a)) : pairings);

  /** On an organiser's own match, only what can't turn a loss into something better. */
  function choices(pairing: ShownPairing): [string, NewRuling][] {
    const mine = pairing.players.indexOf(club.me?.id ?? "");
    const { result, points } = pairing;
    const isAtStake = mine >= 0 && (!result || (result.reason !== "corrected" && points[1 - mine] === 1));
    return allChoices(pairing).filter(([, { winner }]) => !isAtStake || winner === 1 - mine);
  }

  function allChoices({ players, result }: ShownPairing): [string, NewRuling][] {
    const kind = result ? "correct" : "forfeit";
    const win = result ? words.rulings.correctTo : words.rulings.forfeitTo;
    return [
      ...SEATS.map((winner): [string, NewRuling] => [
        win({ name: club.nameOf(players[winner]) }),
        { kind, winner },
      ]),
      [result ? words.rulings.correctToDraw : words.rulings.forfeitBoth, { kind, winner: null }],
      [words.rulings.playAgain, { kind: "replay" }],
    ];
  }

  async function decide({ round, board, result, room }: NonNullable<typeof chosen>, ruling: NewRuling) {
    await rule?.(round, board, { ...ruling, expected: result, room });
    chosen = undefined;
  }
</script>

<ul class="club-list">
  {#each ordered as pairing (pairing.board)}
    {const { room, match, players, points, result } = $derived(pairing)}
    {const [firstName, secondName] = $derived(players.map(club.nameOf))}
    <li>
      <span class="main typed">
        {players.length === 2
          ? words.matches.versus({ firstName, secondName })
          : words.tournament.bye({ name: firstName })}
        {#if result?.reason === "forfeit" || result?.reason === "corrected"}<small class="soft">
            {words.tournament.decidedBy[points.some(Boolean) ? result.reason : "nothing"]}
          </small>{/if}
      </span>
      {#if result}<b>{points.map((each) => number(each)).join(" – ")}</b>{/if}
      {#if rule && room}
        {#if !result}<RoomLink {room} mine={isMine(pairing)} />{/if}
        {#if match}<a class="text-button" href="m/{match}">{words.matches.seeReplay}</a>{/if}
        {#if club.me?.organiser}
          <button
            class="text-button"
            aria-label={words.rulings.decideBetween({ firstName, secondName })}
            onclick={() => ([chosen, action.problem] = [{ ...pairing, round }, ""])}
          >
            {words.rulings.decide}
          </button>
        {/if}
      {/if}
    </li>
  {/each}
</ul>

{#if chosen}
  {const pairing = $derived(chosen)}
  <Dialog
    title={words.rulings.decideBetween({
      firstName: club.nameOf(pairing.players[0]),
      secondName: club.nameOf(pairing.players[1]),
    })}
    bind:open={() => true, (open) => open || (chosen = undefined)}
  >
    <div class="stack">
      {#if pairing.result}<b>{pairing.points.map((each) => number(each)).join(" – ")}</b>{/if}
      {#each choices(pairing) as [label, ruling] (label)}
        <button class="button typed" onclick={() => action.run(() => decide(pairing, ruling))}>
          {label}
        </button>
      {/each}
      <ErrorText text={action.problem} />
      {#if isMine(pairing) && pairing.result && choices(pairing).length === 1}
        <p class="warning">{words.rulings.ownLoss}</p>
      {/if}
      {#if isMine(pairing) && !pairing.result}<p class="warning">{words.rulings.ownMatch}</p>{/if}
      <small class="soft">{words.rulings.note}</small>
    </div>
  </Dialog>
{/if}

<style>
  b {
    white-space: nowrap;
  }
  .button.typed {
    white-space: normal;
  }
</style>
