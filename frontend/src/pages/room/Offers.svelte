<!-- What is pending between the players during a match: an absence, an offer of a draw, a claim. -->
<script lang="ts">
  import { onMount } from "svelte";
  import words from "messages:room/offers";
  import type { Perspective, Seat } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { other, SEATS } from "../../kit/seats";
  import type { Session } from "./session.svelte";

  let { session, perspective }: { session: Session; perspective: Perspective } = $props();

  /** A player who is back within this many seconds has only reloaded. */
  const RELOAD_SECONDS = 3;
  const JOINING_MS = 1500;

  const draw = $derived(session.room.offers.draw);

  const absent = $derived(
    SEATS.find((seat) => seat !== perspective.you && !session.room.seen[seat] && !(seat === 1 && justJoined)),
  );

  // Whoever has just pressed Play needs a moment to connect.
  let justJoined = $state(true);
  onMount(() => {
    const timer = setTimeout(() => (justJoined = false), JOINING_MS);
    return () => clearTimeout(timer);
  });

  function countdown(seat: Seat): number | null {
    const seconds = session.claimIn(seat);
    if (seconds === null || seat === perspective.you || session.connection !== "up") return null;
    return seconds > 0 && session.room.claim_after - seconds < RELOAD_SECONDS ? null : Math.ceil(seconds);
  }

  const decline = () => session.decline("draw");
</script>

<section aria-label={words.label} aria-live="polite">
  {#if absent !== undefined}
    <div data-strip>
      <p class="typed">
        {words.notHereYet({ name: perspective.names[absent] })}
        <small class="soft">{session.room.clock ? words.clocksWait : words.nobodyCanLose}</small>
      </p>
      {#if perspective.you !== null}
        <button class="button" onclick={session.leave} {@attach guardOffer()}>{words.callOff}</button>
      {/if}
    </div>
  {/if}
  {#if draw !== null}
    <div data-strip {@attach guardOffer(draw)}>
      {#if draw === perspective.you}
        <p>{words.drawSent}</p>
        <button class="button" onclick={decline}>{words.withdraw}</button>
      {:else}
        <p class="typed">{words.drawOffered({ name: perspective.names[draw] })}</p>
        {#if perspective.you !== null}
          <button class="button primary" onclick={() => session.accept("draw")}>
            {words.accept}
          </button>
          <button class="button" onclick={decline}>{words.decline}</button>
        {/if}
      {/if}
    </div>
  {/if}
  {#each SEATS as seat (seat)}
    {const seconds = $derived(countdown(seat))}
    {#if seconds !== null}
      <div data-strip>
        <p class="typed">
          {words.hasLeft({ name: perspective.names[seat] })}
          {#if seconds > 0}
            <span role="timer" aria-live="off">
              {perspective.you === null
                ? words.claimsIn({ name: perspective.names[other(seat)], seconds })
                : words.youClaimIn({ seconds })}
            </span>
          {/if}
        </p>
        {#if seconds === 0 && perspective.you !== null}
          <button class="button primary" onclick={session.claim} {@attach guardOffer()}>
            {words.claim}
          </button>
        {/if}
      </div>
    {/if}
  {/each}
</section>

<style>
  small {
    display: block;
  }
</style>
