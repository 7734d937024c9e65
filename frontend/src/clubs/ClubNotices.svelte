<!-- On any page: where a club wants me, unless a call to a table comes first. It follows such a call, too. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:clubs/notices";
  import clubReasons from "messages:api/clubReasons";
  import { addReasons } from "../api/describe-error";
  import type { MyClub } from "../api/wire";
  import Art from "../kit/Art.svelte";
  import { countdown } from "../kit/format";
  import { guardOffer } from "../kit/guard";
  import { sound } from "../kit/sound";
  import { AsyncAction } from "../common/async-action.svelte";
  import { calls } from "../common/calls/calls.svelte";
  import { identity } from "../common/identity/identity.svelte";
  import { isolate } from "../common/names";
  import { notices } from "../common/notices.svelte";
  import { requestAsPlayer } from "../common/player";
  import { go, route } from "../common/router.svelte";
  import { tableOnShow } from "../common/table-on-show.svelte";
  import { accept, describeTerms, dismiss, gameName } from "./challenges";
  import { myClubs } from "./my-clubs.svelte";
  import { memberName } from "./names";

  addReasons(clubReasons);

  /** A break that ends within this many seconds comes before a challenge. */
  const SOON = 600;
  const PROBLEM_SHOWN_FOR = 8000;

  const action = new AsyncAction();
  const me = $derived(identity.player?.id);
  const clubs = $derived(myClubs.list ?? []);
  let putOff = $state.raw<string[]>([]);
  /** The matches to which the page has come by itself. It does so once. */
  const followed: string[] = [];
  /** My challenges that were declined, once the first list has come. */
  let declined: string[] | undefined;

  const nameIn = (club: MyClub, id: string | null) =>
    memberName({ name: club.names[id ?? ""] ?? "", declared_bot: false, number: club.namesakes[id ?? ""] });

  const mayShow = $derived(!calls.onShow && !route.path.endsWith("/projector"));
  const isOpen = ({ wanted }: MyClub) =>
    wanted && (!wanted.until || myClubs.clock.secondsUntil(wanted.until) > 0);
  const keyOf = ({ id, wanted }: MyClub) =>
    `${id}/${wanted?.kind === "break" ? wanted.round : wanted?.tournament}`;
  const wanting = $derived(clubs.find((club) => mayShow && isOpen(club) && !putOff.includes(keyOf(club))));
  const isPressing = $derived(
    wanting?.wanted?.kind === "break" ? myClubs.clock.secondsUntil(wanting.wanted.until) < SOON : !!wanting,
  );
  const challenged = $derived(
    clubs
      .flatMap((club) =>
        mayShow && !isPressing ? club.challenges.map((challenge) => ({ club, challenge })) : [],
      )
      .find(({ challenge }) => challenge.opponent === me && !putOff.includes(challenge.id)),
  );
  const challengeId = $derived(challenged?.challenge.id);

  $effect(() => {
    void [me, myClubs.joins];
    declined = undefined;
    return untrack(() => myClubs.connect());
  });

  $effect(() => {
    myClubs.challengeOnShow = challengeId;
    if (challengeId) untrack(() => sound("chime"));
    action.problem = "";
  });

  $effect(() => {
    if (!action.problem) return;
    const timer = setTimeout(() => (action.problem = ""), PROBLEM_SHOWN_FOR);
    return () => clearTimeout(timer);
  });

  $effect(() => void (tableOnShow.noRematch = clubs.flatMap((club) => club.tournament_rooms)));

  $effect(() => {
    if (!myClubs.list) return;
    const now = clubs.flatMap((club) =>
      club.challenges.filter(({ status }) => status === "declined").map((challenge) => ({ club, challenge })),
    );
    for (const { club, challenge } of declined ? now : [])
      if (!declined?.includes(challenge.id))
        untrack(() => notices.add(words.declined({ name: nameIn(club, challenge.opponent) })));
    declined = now.map(({ challenge }) => challenge.id);
  });

  // To come by itself is no sign, so no clock starts for a player who has walked away.
  $effect(() => {
    const waitingAt = clubs.find(
      ({ code, tournament_rooms }) =>
        route.path === `c/${code}` ||
        (tableOnShow.ended && tournament_rooms.some((room) => route.path === `r/${room}`)),
    );
    const call = calls.list.find(
      ({ club, pace, seen, match }) =>
        club === waitingAt?.id && pace === "live" && !seen && !followed.includes(match),
    );
    if (!call) return;
    followed.push(call.match);
    untrack(() => go(`r/${call.code}`, { state: { unattended: true } }));
  });
</script>

{#snippet later(key: string)}
  <button class="tool" aria-label={words.later} onclick={() => (putOff = [...putOff, key])}>
    <Art name="icon-close" width="18" />
  </button>
{/snippet}

{#if challenged}
  {const { club, challenge } = $derived(challenged)}
  <div data-strip {@attach guardOffer(challenge.id)}>
    <p class="typed">
      {words.challenges({ name: nameIn(club, challenge.challenger), game: gameName(challenge.terms.game) })}
      <small class={action.problem ? "problem" : "soft"}>
        {action.problem || describeTerms(challenge.terms)}
      </small>
    </p>
    <button class="button primary" onclick={() => action.run(() => accept(challenge))}>{words.accept}</button>
    <button class="button" onclick={() => action.run(() => dismiss(challenge))}>{words.decline}</button>
    {@render later(challenge.id)}
  </div>
{:else if wanting?.wanted?.kind === "break"}
  {const { round, until } = $derived(wanting.wanted)}
  <div data-strip {@attach guardOffer(round)}>
    <p class="typed" role="timer" aria-live="off">
      {words.roundStartsIn({ round, time: countdown(myClubs.clock.secondsUntil(until)) })}
      <small class="soft"><bdi>{wanting.name}</bdi></small>
    </p>
    {#if route.path !== `c/${wanting.code}`}<a class="button" href="c/{wanting.code}">{words.toClub}</a>{/if}
    {@render later(keyOf(wanting))}
  </div>
{:else if wanting?.wanted?.kind === "sitting_out"}
  {const { tournament } = $derived(wanting.wanted)}
  <div data-strip {@attach guardOffer(tournament)}>
    <p class="typed">
      {words.sittingOut({ club: isolate(wanting.name) })}
      <small class="problem">{action.problem}</small>
    </p>
    <button
      class="button primary"
      onclick={() => action.run(() => requestAsPlayer("POST", `tournaments/${tournament}/join`))}
    >
      {words.back}
    </button>
    {@render later(keyOf(wanting))}
  </div>
{/if}
