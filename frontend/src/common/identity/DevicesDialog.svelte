<!-- The devices that are signed in as this player, and the way to their recovery link. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { hasCode } from "../../api/http";
  import type { DeviceInfo } from "../../api/wire";
  import Dialog from "../../kit/Dialog.svelte";
  import { AsyncAction } from "../async-action.svelte";
  import ConfirmDialog from "../components/ConfirmDialog.svelte";
  import ErrorText from "../components/ErrorText.svelte";
  import { name, requestOr } from "../player";
  import { ago } from "../../kit/format";
  import { identity } from "./identity.svelte";
  import RecoveryDialog from "./RecoveryDialog.svelte";
  import words from "messages:app/devices";
  import recoveryWords from "messages:app/recovery";
  import recoveryOfferWords from "messages:app/recoveryOffer";

  let { open = $bindable() }: { open: boolean } = $props();

  const action = new AsyncAction();
  let devices = $state.raw<DeviceInfo[]>([]);
  let leaving = $state(false);
  let recovering = $state(false);
  let signedOut = $state(false);

  const hasRecovery = $derived(identity.session?.has_recovery);

  const load = async () => (devices = await requestOr<DeviceInfo[]>(() => [], "GET", "me/devices"));

  async function signOut({ id }: DeviceInfo) {
    try {
      await requestOr(() => null, "DELETE", `me/devices/${id}`);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
    }
    devices = devices.filter((device) => device.id !== id);
    signedOut = true;
  }

  async function signOutHere() {
    await signOut(devices.find((device) => device.current)!);
    await identity.refresh();
    name.current = "";
  }

  $effect(() => {
    if (open) untrack(() => action.run(load));
    else signedOut = false;
  });
</script>

<Dialog title={words.devices} bind:open>
  <div class="stack">
    <h3 class="caps gold">{words.yourDevices}</h3>
    <ul>
      {#each devices as device (device.id)}
        {const since = $derived(ago(Date.now() / 1000 - device.last_seen))}
        {const seen = $derived(device.current ? words.thisDevice : words.lastSeen({ ago: since }))}
        {const label = $derived(device.label ?? words.unknownDevice)}
        <li class="spread">
          <span class="typed"><b>{label}</b><br /><small class="soft">{seen}</small></span>
          <button
            class="text-button"
            aria-label={words.signOutOf({ device: label, lastSeen: seen })}
            onclick={() => (device.current ? (leaving = true) : action.run(() => signOut(device)))}
          >
            {words.signOut}
          </button>
        </li>
      {/each}
    </ul>
    <ErrorText text={action.problem} />
    <h3 class="caps gold">{recoveryWords.recovery}</h3>
    {#if hasRecovery && signedOut}
      <p role="alert">{words.replaceAdvice}</p>
    {:else}
      <p>{hasRecovery ? recoveryWords.hasRecovery : recoveryOfferWords.recoveryOffer}</p>
    {/if}
    <button class="button" onclick={() => ((open = false), (recovering = true))}>
      {hasRecovery ? recoveryWords.replace : recoveryOfferWords.getRecovery}
    </button>
  </div>
</Dialog>
<ConfirmDialog
  title={words.signOutHere}
  text={hasRecovery || devices.length > 1 ? words.signOutWarning : words.signOutForGood}
  yes={words.signOut}
  confirmed={signOutHere}
  bind:open={leaving}
/>
<RecoveryDialog bind:open={recovering} />

<style>
  li {
    padding: var(--s1) 0;
    border-bottom: 1px solid var(--line);
  }
  .text-button {
    flex: none;
  }
</style>
