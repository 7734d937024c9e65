<!-- An organiser adds a member to a tournament, or withdraws a player. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { Member } from "../api/wire";
  import { AsyncAction } from "../common/async-action.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import type { LiveClub } from "./live-club.svelte";

  interface Props {
    club: LiveClub;
    members: Member[];
    active: string[];
    send(method: string, path: string, body?: unknown): Promise<void>;
  }
  let { club, members, active, send }: Props = $props();

  const action = new AsyncAction();
  const others = $derived(members.map(({ id }) => id).filter((id) => !active.includes(id)));

  const add = (player: string) => send("POST", "players", { player });
  const withdraw = (player: string) => send("DELETE", `players/${player}`);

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

{@render choice(words.tournament.addPlayer, others, add)}
{@render choice(words.tournament.withdrawPlayer, active, withdraw)}
<ErrorText text={action.problem} />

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
