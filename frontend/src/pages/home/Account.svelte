<!-- What a player can do about who they are, beyond their name. -->
<script lang="ts">
  import { notices } from "../../common/notices.svelte";
  import ConfirmDialog from "../../common/components/ConfirmDialog.svelte";
  import TransferDialog from "../../common/components/TransferDialog.svelte";
  import { identity } from "../../common/identity/identity.svelte";
  import { erase } from "../../common/player";
  import { words as shared } from "../../common/words";
  import { words } from "./words";

  let moving = $state(false);
  let erasing = $state(false);

  async function eraseMine() {
    await erase();
    notices.add(words.erased);
  }
</script>

<footer>
  {#if identity.player}
    <button class="text-button" onclick={() => (moving = true)}>{shared.otherDevice}</button>
    <button class="text-button" onclick={() => (erasing = true)}>{words.erase}</button>
  {/if}
  {#each identity.session?.former ?? [] as player (player.id)}
    <button class="text-button typed" onclick={() => identity.switchTo(player)}>
      {words.switchTo(player.name)}
    </button>
  {/each}
  <a class="text-button" href="licences.txt" target="_blank">{words.licences}</a>
</footer>
<TransferDialog bind:open={moving} />
<ConfirmDialog
  title={words.eraseTitle}
  text={words.eraseWarning}
  yes={words.eraseYes}
  confirmed={eraseMine}
  bind:open={erasing}
/>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--s5);
    margin-top: var(--s1);
  }
</style>
