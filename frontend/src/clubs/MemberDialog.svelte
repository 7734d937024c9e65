<!-- A member's ratings over time and their head-to-head records, with what an organiser may do to them. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import { request } from "../api/http";
  import type { Member, MemberRecord } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { AsyncAction } from "../common/async-action.svelte";
  import { gameName } from "./challenges";
  import ConfirmDialog from "../common/components/ConfirmDialog.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import { explain } from "../common/notices.svelte";
  import { requestAsPlayer } from "../common/player";
  import { describeTally } from "./describe";
  import type { LiveClub } from "./live-club.svelte";
  import RatingChart from "./RatingChart.svelte";

  interface Props {
    club: LiveClub;
    code: string;
    member: Member;
    open: boolean;
  }
  let { club, code, member, open = $bindable() }: Props = $props();

  const action = new AsyncAction();
  const path = $derived(`clubs/${code}/members/${member.id}`);
  let removing = $state(false);

  const switchRole = () => action.run(() => requestAsPlayer("PATCH", path, { organiser: !member.organiser }));

  async function remove() {
    await requestAsPlayer("DELETE", path);
    open = removing = false;
  }
</script>

<Dialog title={club.nameOf(member.id)} bind:open>
  <div class="stack">
    {#await request<MemberRecord>("GET", path) then { history, head_to_head }}
      {#each Object.entries(history) as [game, points] (game)}
        <RatingChart game={gameName(game)} history={points} />
      {:else}
        <p class="soft">{words.members.unrated}</p>
      {/each}
      {#if head_to_head.length}
        <h3 class="caps gold">{words.members.headToHead}</h3>
        <ul class="club-list">
          {#each head_to_head as record (record)}
            <li>
              <span class="main typed">
                {club.nameOf(record.opponent)}<small class="soft">{gameName(record.game)}</small>
              </span>
              {describeTally(record)}
            </li>
          {/each}
        </ul>
      {/if}
    {:catch error}
      <ErrorText text={explain(error)} />
    {/await}
    {#if club.me?.organiser}
      <div>
        <p>
          <button class="text-button" onclick={switchRole}>
            {member.organiser ? words.members.unmakeOrganiser : words.members.makeOrganiser}
          </button>
        </p>
        {#if member.id !== club.me.id}
          <p><button class="text-button" onclick={() => (removing = true)}>{words.members.remove}</button></p>
        {/if}
      </div>
      <ErrorText text={action.problem} />
    {/if}
  </div>
</Dialog>
<ConfirmDialog
  title={words.members.remove}
  text={words.members.removeWarning({ name: club.nameOf(member.id) })}
  yes={words.members.remove}
  bind:open={removing}
  confirmed={remove}
/>
