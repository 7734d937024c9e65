<!-- What the organisers did, the latest first. An organiser can take a ruling back. -->
<script lang="ts">
  import words from "messages:clubs/page";
  import type { Ruling } from "../api/wire";
  import ConfirmDialog from "../common/components/ConfirmDialog.svelte";
  import { describeRuling } from "./describe";
  import type { LiveClub } from "./live-club.svelte";

  interface Props {
    club: LiveClub;
    rulings: Ruling[];
    undo(number: number): Promise<void>;
  }
  let { club, rulings, undo }: Props = $props();

  let chosen = $state.raw<Ruling>();
  let asking = $state(false);
</script>

<div style:margin-top="var(--s3)">
  <h3 class="caps">{words.rulings.heading}</h3>
  <ul class="club-list">
    {#each rulings as ruling (ruling.number)}
      <li>
        <small class="main typed soft">
          {#if ruling.undone_by}
            <s>{describeRuling(ruling, club.nameOf)}</s>
            {words.rulings.undone({ organiser: club.nameOf(ruling.undone_by) })}
          {:else}{describeRuling(ruling, club.nameOf)}{/if}
        </small>
        {#if ruling.can_undo && club.me?.organiser}
          <button class="text-button" onclick={() => ([chosen, asking] = [ruling, true])}>
            {words.rulings.undo}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</div>

{#if chosen}
  {const { number } = $derived(chosen)}
  <ConfirmDialog
    title={words.rulings.undo}
    text="{describeRuling(chosen, club.nameOf)} {words.rulings.undoWarning}"
    yes={words.rulings.undo}
    bind:open={asking}
    confirmed={() => undo(number)}
  />
{/if}
