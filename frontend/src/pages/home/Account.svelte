<!-- The home page's foot: devices, recovery, erasing, and switching to a former player. -->
<script lang="ts">
  import type { Player } from "../../api/wire";
  import { explain, notices } from "../../common/notices.svelte";
  import ConfirmDialog from "../../common/components/ConfirmDialog.svelte";
  import LanguageSwitch from "../../common/components/LanguageSwitch.svelte";
  import TransferDialog from "../../common/components/TransferDialog.svelte";
  import DevicesDialog from "../../common/identity/DevicesDialog.svelte";
  import { identity } from "../../common/identity/identity.svelte";
  import identityWords from "messages:app/devices";
  import { numberAlike, occupantName } from "../../common/names";
  import { erase } from "../../common/player";
  import shared from "messages:app/common";
  import NewClub from "../../clubs/NewClub.svelte";
  import words from "messages:home/page";

  let moving = $state(false);
  let listing = $state(false);
  let erasing = $state(false);

  const former = $derived(identity.session?.former ?? []);
  // A former player may have the name that I have now.
  const names = $derived(numberAlike([...former, identity.player ?? []].flat().map(occupantName)));

  const switchTo = (player: Player) =>
    identity.switchTo(player).catch((error) => notices.add(explain(error)));

  // After a change of player, an open dialog would show the previous player's data.
  $effect(() => {
    if (identity.changes) moving = listing = erasing = false;
  });

  async function eraseMine() {
    await erase();
    notices.add(words.erased);
  }
</script>

<footer>
  {#if identity.player}
    <button class="text-button" onclick={() => (moving = true)}>{shared.otherDevice}</button>
    <button class="text-button" onclick={() => (listing = true)}>{identityWords.devices}</button>
    <button class="text-button" onclick={() => (erasing = true)}>{words.erase}</button>
  {/if}
  {#each former as player, index (player.id)}
    <button class="text-button typed" onclick={() => switchTo(player)}>
      {words.switchTo({ name: names[index] })}
    </button>
  {/each}
  <NewClub />
  <LanguageSwitch />
  <a class="text-button" href="licences.txt" target="_blank">{words.licences}</a>
  {#if identity.session}<small class="soft">
      {words.version({ version: identity.session.version })}
    </small>{/if}
</footer>
<TransferDialog bind:open={moving} />
<DevicesDialog bind:open={listing} />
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
    align-items: center;
    justify-content: center;
    gap: 0 var(--s5);
    margin-top: var(--s1);
    text-align: center;
  }
</style>
