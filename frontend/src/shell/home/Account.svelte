<!-- What a player can do about who they are, beyond their name. -->
<script lang="ts">
  import { notices } from "../notices.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import DeviceDialog from "../parts/DeviceDialog.svelte";
  import { become, erase, formerPlayers, token } from "../player";
  import { words as shared } from "../words";
  import { words } from "./words";

  let moving = $state(false);
  let erasing = $state(false);

  async function eraseMine() {
    await erase();
    notices.add(words.erased);
  }
</script>

<footer>
  {#if token.current}
    <button class="text-button" onclick={() => (moving = true)}>{shared.otherDevice}</button>
    <button class="text-button" onclick={() => (erasing = true)}>{words.erase}</button>
  {/if}
  {#each formerPlayers.current as player (player.token)}
    <button class="text-button typed" onclick={() => become(player)}>{words.switchTo(player.name)}</button>
  {/each}
  <a class="text-button" href="licences.txt" target="_blank">{words.licences}</a>
</footer>
<DeviceDialog bind:open={moving} />
<Confirm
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
