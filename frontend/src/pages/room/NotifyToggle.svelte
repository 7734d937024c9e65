<script lang="ts">
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { canNotify, notifying, setNotifying } from "./notifications";
  import Toggle from "./Toggle.svelte";
  import { words } from "./words";

  let checked = $state(notifying());
  let refused = $state(false);

  async function set(wanted: boolean) {
    checked = wanted;
    refused = !(await setNotifying(wanted));
    checked = notifying();
  }
</script>

{#if canNotify}
  <Toggle icon="bell" label={words.notify} bind:checked={() => checked, set} />
  <ErrorText text={refused ? words.notifyRefused : ""} />
{/if}
