<!-- The table on offer: what it would change, and one press to take it. Everyone here then goes there. -->
<script lang="ts">
  import { untrack } from "svelte";
  import offers from "messages:room/offers";
  import words from "messages:room/together";
  import type { Proposal, RoomInfo } from "../../api/wire";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { requestAsAnyone, requestAsPlayer } from "../../common/player";
  import { go } from "../../common/router.svelte";
  import { findGame } from "../../games";
  import type { Perspective } from "../../kit/contract";
  import { list } from "../../kit/format";
  import { guardOffer } from "../../kit/guard";
  import { other } from "../../kit/seats";
  import { describeTerms } from "./proposals";
  import type { Session } from "./session.svelte";

  let { session, next, perspective }: { session: Session; next: Proposal; perspective: Perspective } =
    $props();

  const { code, seat } = untrack(() => next);
  const { you, names } = $derived(perspective);
  const taken = $derived(session.room.next_taken);
  const wasTaken = untrack(() => taken);
  const action = new AsyncAction();
  let offered = $state.raw<RoomInfo>();

  const load = () =>
    action.run(async () => (offered = await requestAsAnyone<RoomInfo>("GET", `rooms/${code}`)));
  $effect(() => {
    if (session.connection === "up") untrack(() => offered || load());
  });

  const enter = (unattended: boolean) => go(`r/${code}`, { state: { watching: you === null, unattended } });
  const accept = () =>
    action.run(() => requestAsPlayer("POST", `rooms/${code}/join`).then(() => enter(false)));

  $effect(() => {
    if (taken && !wasTaken && !action.busy) untrack(() => enter(true));
  });

  function describe(room: RoomInfo): string {
    const values = { you: seat === you, name: names[seat] };
    if (room.practice) {
      const { version, seat: side } = room.practice;
      return words.whatIf({ ...values, step: version, swapped: side !== seat });
    }
    // The proposer has the new room's first seat.
    const terms = describeTerms(room, [names[seat], names[other(seat)]]);
    const before = describeTerms(session.room, names);
    const isSameGame = room.game === session.room.game;
    const changes = [
      ...(isSameGame ? [] : [findGame(room.game)?.words.name ?? room.game]),
      ...terms.filter((term) => !before.includes(term)),
    ];
    const dropped = isSameGame ? before.filter((term) => !terms.includes(term)) : [];
    // A rule that is only taken away has no phrase of its own.
    if (dropped.length > changes.length) changes.push(words.without({ terms: list(dropped, "unit") }));
    return words.newTerms({ ...values, terms: changes.length ? changes.join(" · ") : words.sameTerms });
  }
</script>

{#if !taken}
  <div data-strip {@attach guardOffer(offered)}>
    <p class="typed" role="status">{offered ? describe(offered) : ""}</p>
    <ErrorText text={action.problem} />
    {#if seat === you}
      <button class="button" onclick={() => session.decline("next")}>{offers.withdraw}</button>
    {:else if you !== null}
      <button class="button primary" aria-busy={action.busy} onclick={offered ? accept : load}>
        {offers.accept}
      </button>
      <button class="button" onclick={() => session.decline("next")}>{offers.decline}</button>
    {/if}
  </div>
{:else if offered && !offered.practice}
  <div data-strip>
    <p>{words.movedOn}</p>
    <button class="button primary" onclick={() => enter(false)}>{words.goThere}</button>
  </div>
{/if}
