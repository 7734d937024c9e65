<!-- What is pending between the players during a match: an offer of a draw, or a claim. -->
<script lang="ts">
  import words from "messages:room/offers";
  import type { Perspective, Seat } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { other, SEATS } from "../../kit/seats";
  import type { Session } from "./session.svelte";
  import { GAP } from "../../kit/format";

  let { session, perspective }: { session: Session; perspective: Perspective } = $props();

  /** A player who is back within this many seconds has only reloaded. */
  const RELOAD_SECONDS = 3;

  const draw = $derived(session.room.offers.draw);

  function countdown(seat: Seat): number | null {
    const seconds = session.claimIn(seat);
    if (seconds === null || seat === perspective.you || session.connection !== "up") return null;
    return seconds > 0 && session.room.claim_after - seconds < RELOAD_SECONDS ? null : Math.ceil(seconds);
  }

  const decline = () => session.decline("draw");
</script>

<section aria-label={words.label} aria-live="polite">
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
          {words.hasLeft({ name: perspective.names[seat] })}{GAP}{#if seconds > 0}<span
              role="timer"
              aria-live="off"
            >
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
