<!-- An organiser adds a member to a tournament, or withdraws a player. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import { AsyncAction } from "../common/async-action.svelte";
  import ConfirmDialog from "../common/components/ConfirmDialog.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import type { LiveClub } from "./live-club.svelte";

  interface Props {
    club: LiveClub;
    rows: ClubRows;
    mayAdd: boolean;
    mayWithdraw: boolean;
    send(method: string, path: string, body?: unknown): Promise<void>;
  }
  let { club, rows, mayAdd, mayWithdraw, send }: Props = $props();

  const action = new AsyncAction();
  let leaving = $state("");
  let asking = $state(false);

  const byName = (ids: string[]) => ids.sort((a, b) => club.nameOf(a).localeCompare(club.nameOf(b)));
  const members = $derived(Object.keys(rows.members));
  const addable = $derived(
    byName(
      members.filter(
        (id) => !rows.standings[id] || rows.standings[id].withdrawn || rows.standings[id].sitting_out,
      ),
    ),
  );
  // In a large club, the ladder's search brings those who stand below the rows on show.
  const withdrawable = $derived(
    byName([
      ...Object.keys(rows.standings).filter((id) => !rows.standings[id].withdrawn),
      ...members.filter((id) => club.show.find && !rows.standings[id]),
    ]),
  );

  const add = (player: string) => send("POST", "players", { player });
  const askToWithdraw = async (player: string) => void ([leaving, asking] = [player, true]);

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }, act: typeof add) {
    event.preventDefault();
    const player = String(new FormData(event.currentTarget).get("player"));
    action.run(() => act(player));
  }
</script>

{#snippet choice(label: string, players: string[], act: typeof add)}
  {#if players.length}
    <form class="row" onsubmit={(event) => submit(event, act)}>
      <select class="field" name="player" aria-label={label} required>
        <option value="">{words.tournament.choose}</option>
        {#each players as id (id)}<option value={id}>{club.nameOf(id)}</option>{/each}
      </select>
      <button class="text-button">{label}</button>
    </form>
  {/if}
{/snippet}

{#if mayAdd}{@render choice(words.tournament.addPlayer, addable, add)}{/if}
{#if mayWithdraw}{@render choice(words.tournament.withdrawPlayer, withdrawable, askToWithdraw)}{/if}
<ErrorText text={action.problem} />
<ConfirmDialog
  title={words.tournament.withdrawNamed({ name: club.nameOf(leaving) })}
  text={words.tournament.withdrawOtherWarning}
  yes={words.tournament.withdrawMeConfirm}
  bind:open={asking}
  confirmed={() => send("DELETE", `players/${leaving}`)}
/>

<style>
  form {
    flex-wrap: wrap;
    row-gap: 0;
  }
  select {
    flex: 1 1 10rem;
  }
  button {
    flex: 0 0 8rem;
  }
</style>
