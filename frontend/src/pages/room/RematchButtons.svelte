<!-- Offers, accepts, declines or takes back a rematch, where this player may have one. -->
<script lang="ts">
  import offers from "messages:room/offers";
  import words from "messages:room/result";
  import { tableOnShow } from "../../common/table-on-show.svelte";
  import { guardOffer } from "../../kit/guard";
  import type { Session } from "./session.svelte";

  let { session }: { session: Session } = $props();

  const { you, code, series } = $derived(session.room);
  const offer = $derived(session.room.offers.rematch);
  const mine = $derived(offer !== null && offer === you);
  const theirs = $derived(offer !== null && !mine);
  const label = $derived(series.first_to ? words.nextMatch : words.rematch);

  const decline = () => session.decline("rematch");
  const rematch = () => (mine ? decline() : theirs ? session.accept("rematch") : session.offer("rematch"));
</script>

{#if you !== null && (series.winner ?? null) === null && !tableOnShow.noRematch.includes(code)}
  <button class={["button", { primary: !mine }]} onclick={rematch} {@attach guardOffer(offer)}>
    {mine ? offers.withdraw : theirs ? offers.accept : label}
  </button>
  {#if theirs}<button class="button" onclick={decline} {@attach guardOffer(offer)}>
      {offers.decline}
    </button>{/if}
{/if}
