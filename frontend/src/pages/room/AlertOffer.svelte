<!-- Offers alerts to a player who has not decided, at a table where they will have to wait. -->
<script lang="ts">
  import words from "messages:app/alerts";
  import { deviceAlerts } from "../../common/alerts/device.svelte";
  import { guardOffer } from "../../kit/guard";
  import { other } from "../../kit/seats";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();

  /** A live opponent who has not come by then is not just connecting. */
  const WAIT = 4000;

  const { you, seats, pace, present } = $derived(session.room);
  const waiting = $derived(you !== null && present?.[other(you)] === false);
  let waited = $state(false);

  $effect(() => {
    if (!waiting) return void (waited = false);
    const timer = setTimeout(() => (waited = true), WAIT);
    return () => clearTimeout(timer);
  });

  const useful = $derived(
    you !== null && !seats[other(you)]?.bot && !session.states.latest?.result && (pace === "slow" || waited),
  );
</script>

{#if useful && deviceAlerts.undecided}
  <div data-strip {@attach guardOffer()}>
    <p>{words.offer}</p>
    <button class="button" onclick={() => deviceAlerts.turnOn()}>{words.turnOn}</button>
    <button class="text-button" onclick={() => deviceAlerts.turnOff()}>{words.noThanks}</button>
  </div>
{/if}
