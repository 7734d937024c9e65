<script lang="ts">
  import type { MyRoom, Rivalry } from "../../api/wire";
  import { recoveryOffer } from "../../common/identity/recovery-offer";
  import RecoveryDialog from "../../common/identity/RecoveryDialog.svelte";
  import words from "messages:app/recoveryOffer";

  let { rooms, rivalries }: { rooms: MyRoom[]; rivalries: Rivalry[] } = $props();

  let open = $state(false);

  const somethingToLose = $derived(
    rivalries.length > 0 || rooms.some(({ opponent }) => opponent && !opponent.bot),
  );
  const playedOut = $derived(
    rivalries.some(({ matches }) => matches.some(({ result }) => /score|eliminated/.test(result.reason))),
  );
</script>

{#if somethingToLose && recoveryOffer.isDue(playedOut)}
  <div>
    <small class="soft">{words.recoveryOffer}</small>
    <p class="spread">
      <button class="text-button" onclick={() => (open = true)}>{words.getRecovery}</button>
      <button class="text-button" onclick={recoveryOffer.decline}>{words.notNow}</button>
    </p>
  </div>
{/if}
<RecoveryDialog bind:open />

<style>
  div {
    margin-top: var(--s2);
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
  button:first-child {
    color: var(--gold);
  }
</style>
