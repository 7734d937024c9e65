<!-- A visitor joins, or says which member they are. -->
<script lang="ts">
  import shared from "messages:app/common";
  import words from "messages:clubs/page";
  import type { ClubInfo, Member, Name } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { AsyncAction } from "../common/async-action.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import NameField from "../common/components/NameField.svelte";
  import BlockedWarning from "../common/identity/BlockedWarning.svelte";
  import { ownRequest } from "../common/identity/own-request.svelte";
  import ThatsMe from "../common/identity/ThatsMe.svelte";
  import { folded } from "../common/names";
  import { joinByInvitation, name, requestAsAnyone } from "../common/player";
  import { myClubs } from "./my-clubs.svelte";
  import { memberName } from "./names";

  /** A member may have joined as a new player by mistake, so they can still say who they are. */
  let { code, isMember = false }: { code: string; isMember?: boolean } = $props();

  const action = new AsyncAction();
  let members = $state.raw<(Member & Name)[]>([]);
  let namesake = $state.raw<Member & Name>();
  let claiming = $state(false);

  const players = $derived(
    members.map((member) => ({ name: memberName(member), claim: { club: code, player: member.id } })),
  );

  async function readMembers() {
    const club = await requestAsAnyone<ClubInfo>("GET", `clubs/${code}`);
    members = club.members
      .map((member) => ({ ...member, number: club.namesakes[member.id] }))
      .sort((one, other) => one.name.localeCompare(other.name));
  }

  async function claim() {
    await readMembers();
    [namesake, claiming] = [undefined, true];
  }

  /** Someone who gives a member's name is most likely that member, at a new address or on a new phone. */
  async function joinUnlessKnown() {
    await readMembers();
    namesake = members.find((member) => folded(member.name) === folded(name.current));
    if (namesake) claiming = true;
    else await join();
  }

  async function join() {
    claiming = false;
    await joinByInvitation(`clubs/${code}/join`, code);
    await myClubs.joined();
  }

  if (ownRequest.current) action.run(claim);
</script>

{#if isMember}
  <button class="text-button" onclick={() => action.run(claim)}>{words.anotherMember}</button>
  <ErrorText text={action.problem} />
{:else}
  <form class="panel stack" onsubmit={(event) => (event.preventDefault(), action.run(joinUnlessKnown))}>
    <p>{words.invitation}</p>
    <BlockedWarning />
    <NameField />
    <ErrorText text={action.problem} />
    <button class="button primary" aria-busy={action.busy}>{words.join}</button>
    <p class="soft">{words.alreadyMember}</p>
    <button class="button" type="button" onclick={() => action.run(claim)}>{shared.thatsMe}</button>
  </form>
{/if}

<Dialog title={namesake ? words.isThatYou : shared.thatsMe} bind:open={claiming}>
  <div class="stack">
    {#if namesake && !ownRequest.current}
      <p class="typed">{words.nameTaken({ name: memberName(namesake) })}</p>
      <button class="button" onclick={() => action.run(join)}>{words.joinAnyway}</button>
    {/if}
    <ThatsMe {players} likely={namesake && members.indexOf(namesake)} />
  </div>
</Dialog>
