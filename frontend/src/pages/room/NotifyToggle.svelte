<!-- The switch for this device's alerts and, given a table's code, the one for that table's. -->
<script lang="ts">
  import { onMount } from "svelte";
  import words from "messages:app/alerts";
  import { deviceAlerts } from "../../common/alerts/device.svelte";
  import { tableAlerts } from "../../common/alerts/notifications";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import Toggle from "./Toggle.svelte";

  let { code }: { code?: string } = $props();

  let asking = $state(false);
  let tableOn = $state<boolean>();
  const action = new AsyncAction();

  async function setDevice(on: boolean) {
    if (!on) return deviceAlerts.turnOff();
    asking = true;
    await deviceAlerts.turnOn();
    asking = false;
  }

  async function setTable(on: boolean) {
    tableOn = on;
    await action.run(async () => {
      let saved = !on;
      try {
        while (saved !== tableOn) saved = await tableAlerts(code!, tableOn); // it may be pressed meanwhile
      } finally {
        tableOn = saved;
      }
    });
  }

  onMount(async () => {
    if (code) tableOn = await tableAlerts(code).catch(() => undefined);
  });
</script>

{#if deviceAlerts.possible}
  <Toggle icon="bell" label={words.onThisDevice} bind:checked={() => asking || deviceAlerts.on, setDevice} />
{/if}
{#if deviceAlerts.obstacle}
  <small class="soft" role="note">{words.obstacles[deviceAlerts.obstacle]}</small>
{/if}
{#if deviceAlerts.on && tableOn !== undefined}
  <Toggle icon="bell" label={words.fromThisTable} bind:checked={() => tableOn === true, setTable} />
  <ErrorText text={action.problem} />
{/if}
