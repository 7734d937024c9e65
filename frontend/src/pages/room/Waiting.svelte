<!-- Until a match has begun: who is waited for, what will happen, and when. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import words from "messages:room/offers";
  import type { Perspective } from "../../kit/contract";
  import { countdown } from "../../kit/format";
  import { guardOffer } from "../../kit/guard";
  import { other } from "../../kit/seats";
  import { sound } from "../../kit/sound";
  import type { Session } from "./session.svelte";

  let { session, perspective, callOff }: { session: Session; perspective: Perspective; callOff(): void } =
    $props();

  /** Two who come together begin within this time, so they are told nothing. */
  const SETTLES_IN = 1500;

  const { you, present, seen, seats, clock, may_call_off } = $derived(session.room);
  const awaited = $derived(you === null ? (present?.[0] ? 1 : 0) : other(you));
  const name = $derived(perspective.names[awaited]);
  const time = $derived(session.deadlineIn === null ? "" : countdown(session.deadlineIn));
  const againstComputer = $derived(seats.some((seat) => seat?.bot));
  // The first to come to a pairing has the point until the other comes, and so may leave the page lying.
  const touchNeeded = $derived(
    you !== null && !present?.[you] && (!!present?.[awaited] || !time || seen[awaited] || !seen[you]),
  );

  let settled = $state(false);
  onMount(() => {
    const timer = setTimeout(() => (settled = true), SETTLES_IN);
    return () => clearTimeout(timer);
  });
  const shown = $derived(settled && session.connection === "up" && !(againstComputer && !clock));

  $effect(() => {
    if (shown && touchNeeded && (time || present?.[awaited])) untrack(() => sound("gong"));
  });
</script>

{#if shown && touchNeeded}
  <div data-strip role="status">
    <p class="typed">
      {present?.[awaited] ? words.waitsForYou({ name }) : words.stillThere}
      {#if time}<small class="gold" role="timer" aria-live="off">{words.answerWithin({ time })}</small>{/if}
    </p>
    <!-- Any touch is the sign. -->
    <button class="button primary">{words.here}</button>
  </div>
{:else if shown}
  <div data-strip role="status">
    <p class="typed">
      {words.notHereYet({ name })}
      {#if time}
        <small class="soft" role="timer" aria-live="off">
          {you === null ? words.forfeitIn({ time }) : words.youWinIn({ time })}
        </small>
      {:else}
        <small class="soft">{clock ? words.clocksWait : words.nobodyCanLose}</small>
      {/if}
    </p>
    {#if you !== null && may_call_off[you]}
      <button class="button" onclick={callOff} {@attach guardOffer()}>{words.callOff}</button>
    {/if}
  </div>
{/if}
