<!-- A row for each player, with their points and opponent in each round. Each round's pairings follow. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import { request } from "../api/http";
  import type { NewRuling, TournamentInfo, TournamentSummary } from "../api/wire";
  import { number } from "../kit/format";
  import ErrorText from "../common/components/ErrorText.svelte";
  import { explain } from "../common/notices.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import Pairings from "./Pairings.svelte";

  interface Props {
    club: LiveClub;
    tournament: TournamentSummary;
    rule(round: number, board: number, ruling: NewRuling): Promise<void>;
  }
  let { club, tournament, rule }: Props = $props();

  let whole = $state.raw<TournamentInfo>();
  let problem = $state("");

  $effect(() => {
    const asked = tournament;
    request<TournamentInfo>("GET", `tournaments/${asked.id}`).then(
      (answer) => asked === tournament && ([whole, problem] = [answer, ""]),
      (error) => (problem = explain(error)),
    );
  });

  const lines = $derived(
    Object.fromEntries(whole?.standings.map(({ player }, index) => [player, index + 1]) ?? []),
  );
  const cell = (points: number, opponentNumber?: number) =>
    opponentNumber
      ? words.standings.cellAgainst({ points, opponentNumber })
      : words.standings.cellBye({ points });
</script>

<div class="stack">
  <ErrorText text={problem} />
  {#if whole}
    <small class="soft">{words.standings.crossTableKey}</small>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="scrolls" tabindex="0">
      <table class="club-table">
        <thead>
          <tr>
            <th>{words.standings.rankSign}</th><th class="name">{words.standings.player}</th>
            {#each whole.rounds.keys() as index (index)}<th>
                {words.tournament.round({ round: index + 1 })}
              </th>{/each}
            <th>{words.standings.points}</th>
          </tr>
        </thead>
        <tbody>
          {#each whole.standings as { player, points } (player)}
            <tr class={{ mine: player === club.me?.id }}>
              <td>{lines[player]}</td>
              <th class="name" scope="row">{club.nameOf(player)}</th>
              {#each whole.rounds as pairings, index (index)}
                {const pairing = $derived(pairings.find(({ players }) => players.includes(player)))}
                <td>
                  {#if pairing?.result}
                    {const seat = $derived(pairing.players.indexOf(player))}
                    {const text = $derived(cell(pairing.points[seat], lines[pairing.players[1 - seat]]))}
                    {#if pairing.match}<a href="m/{pairing.match}">{text}</a>{:else}{text}{/if}
                  {/if}
                </td>
              {/each}
              <td><b>{number(points)}</b></td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#each whole.rounds as pairings, index (index)}
      <details>
        <summary class="text-button">{words.tournament.round({ round: index + 1 })}</summary>
        <Pairings {club} {pairings} rule={(board, ruling) => rule(index + 1, board, ruling)} />
      </details>
    {/each}
  {/if}
</div>

<style>
  .scrolls {
    overflow-x: auto;
    white-space: nowrap;
  }
  a {
    color: inherit;
  }
</style>
