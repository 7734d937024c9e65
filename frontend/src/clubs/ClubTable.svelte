<!-- At a club's table: names the club, gives the new rating, and leads back after a pairing. -->
<script lang="ts">
  import words from "messages:clubs/notices";
  import type { RoomInfo, TableInClub } from "../api/wire";
  import { number } from "../kit/format";
  import { guardOffer } from "../kit/guard";
  import { isolate } from "../common/names";
  import { requestAsAnyone } from "../common/player";
  import { go } from "../common/router.svelte";
  import { tableOnShow } from "../common/table-on-show.svelte";

  let { room, over }: { room: RoomInfo; over: boolean } = $props();

  const RETURN_AFTER = 15_000;
  const RETRY_AFTER = 3000;

  const { code, match, you, pace } = $derived(room);
  let table = $state.raw<TableInClub>();
  let failures = $state(0);
  /** The match that was in play here, unless the player has chosen to stay after it. */
  let played = $state<string | null>();

  const path = $derived(table?.code ? `c/${table.code}` : undefined);
  const rating = $derived.by(() => {
    if (!over || you === null || table?.match !== match || !table.ratings) return "";
    const [now, before] = [table.ratings[you], table.ratings_before?.[you]];
    if (before === undefined) return words.rating({ rating: String(now) });
    return words.ratingChanged({
      rating: String(now),
      change: number(now - before, { signDisplay: "always" }),
    });
  });
  const returning = $derived(
    !!path && !!table?.round && pace === "live" && played === match && tableOnShow.ended,
  );

  $effect(() => {
    void [match, over, failures];
    let current = true;
    requestAsAnyone<TableInClub>("GET", `rooms/${code}/club`).then(
      (answer) => current && (table = answer),
      () => setTimeout(() => current && failures++, RETRY_AFTER),
    );
    return () => (current = false);
  });

  $effect(() => {
    if (!over) played = match;
  });

  $effect(() => {
    if (table)
      tableOnShow.club = {
        name: table.name,
        path,
        rating,
        numbers: table.numbers,
        back: words.backTo({ club: isolate(table.name) }),
      };
    return () => (tableOnShow.club = undefined);
  });

  $effect(() => {
    if (!returning) return;
    const timer = setTimeout(() => go(path!), RETURN_AFTER);
    return () => clearTimeout(timer);
  });
</script>

{#if returning}
  <div data-strip {@attach guardOffer()}>
    <p>{words.returningSoon}</p>
    <button class="button" onclick={() => (played = undefined)}>{words.stay}</button>
  </div>
{/if}
