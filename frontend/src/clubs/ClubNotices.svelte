<!-- On any page: shows a member's challenges, takes them to their table, and back to the club after it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MyClub } from "../api/wire";
  import { guardOffer } from "../kit/guard";
  import { sound } from "../kit/sound";
  import { AsyncAction } from "../common/async-action.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import { identity } from "../common/identity/identity.svelte";
  import { displayName, isolate } from "../common/names";
  import { notices } from "../common/notices.svelte";
  import { go, route } from "../common/router.svelte";
  import { accept, describeTerms, dismiss, gameName } from "./challenges";
  import { myClubs } from "./my-clubs.svelte";
  import { type News, newsBetween } from "./news";
  import words from "messages:clubs/notices";

  const RETURN_AFTER = 15_000;
  /** The page counts as attended for this long after a press. */
  const ATTENDED_FOR = 60_000;

  const action = new AsyncAction();
  const me = $derived(identity.player?.id);
  let before: MyClub[] = [];
  let touchedAt = Date.now();
  /** The path of my last finished pairing. A new round may navigate away from it. */
  let decidedPage = "";
  let invitation = $state.raw<{ text: string; room: string }>();
  let returning = $state.raw<{ club: MyClub; room: string }>();
  let putOff = $state.raw<string[]>([]);

  const onProjector = $derived(route.path.endsWith("/projector"));
  const challenges = $derived(
    (myClubs.list ?? [])
      .filter(({ code }) => route.path !== `c/${code}`)
      .flatMap((club) => club.challenges.map((challenge) => ({ club, challenge })))
      .filter(({ challenge }) => challenge.opponent === me && !putOff.includes(challenge.id)),
  );

  $effect(() => {
    void [me, myClubs.joins];
    before = [];
    return untrack(() => myClubs.connect());
  });

  $effect(() => {
    const after = myClubs.list;
    if (!after || !me) return;
    untrack(() => newsBetween(before, after, me).forEach(take));
    before = after;
  });

  $effect(() => {
    if (!returning || route.path !== `r/${returning.room}`) return void (returning = undefined);
    const timer = setTimeout(go, RETURN_AFTER, `c/${returning.club.code}`);
    return () => clearTimeout(timer);
  });

  function take(news: News) {
    if (news.kind === "declined") return notices.add(words.declined({ name: displayName(news.name) }));
    const page = `r/${news.room}`;
    if (news.kind === "decided" || news.kind === "left") {
      if (invitation?.room === news.room) invitation = undefined;
      if (news.kind === "decided" && route.path === page) [returning, decidedPage] = [news, page];
      return;
    }
    if (route.path === page || onProjector) return;
    sound("chime");
    const text =
      news.kind === "round"
        ? words.roundBegun({ round: news.round, club: isolate(news.club.name) })
        : words.accepted({ name: displayName(news.name) });
    const isFree = route.path === `c/${news.club.code}` || (!!decidedPage && route.path === decidedPage);
    // An unattended page does not report the match as seen, so no clock starts for a player who is away.
    const attended = Date.now() - touchedAt < ATTENDED_FOR;
    if (isFree) go(page, { state: { unattended: !attended } });
    invitation = isFree && attended ? undefined : { text, room: news.room };
  }

  function follow(room: string) {
    invitation = undefined;
    if (route.path !== `r/${room}`) go(`r/${room}`);
  }

  const touch = () => (touchedAt = Date.now());
</script>

<svelte:window onpointerdowncapture={touch} onkeydowncapture={touch} />

{#if invitation}
  {const { text, room } = $derived(invitation)}
  <div class="notice stack" {@attach guardOffer(room)}>
    <p class="typed">{text}</p>
    <div class="buttons">
      <button class="button primary" onclick={() => follow(room)}>
        {route.path === `r/${room}` ? words.here : words.toTable}
      </button>
      <button class="button" onclick={() => (invitation = undefined)}>{words.later}</button>
    </div>
  </div>
{/if}

{#if returning}
  <div class="notice stack" {@attach guardOffer(returning.room)}>
    <p class="typed">{words.returning({ club: isolate(returning.club.name) })}</p>
    <div class="buttons">
      <a class="button" href="c/{returning.club.code}">{words.returnNow}</a>
      <button class="button" onclick={() => (returning = undefined)}>{words.stay}</button>
    </div>
  </div>
{/if}

{#each onProjector ? [] : challenges.slice(0, 1) as { club, challenge } (challenge.id)}
  <div class="notice stack" {@attach guardOffer(challenge.id)}>
    <p class="typed">
      {words.challenges({
        name: displayName(club.names[challenge.challenger] ?? ""),
        game: gameName(challenge.terms.game),
      })}
      <small class="soft">{describeTerms(challenge.terms)}</small>
    </p>
    <ErrorText text={action.problem} />
    <div class="buttons">
      <button class="button primary" onclick={() => action.run(() => accept(challenge))}>
        {words.accept}
      </button>
      <button class="button" onclick={() => action.run(() => dismiss(challenge))}>{words.decline}</button>
      <button class="button" onclick={() => (putOff = [...putOff, challenge.id])}>{words.later}</button>
    </div>
  </div>
{/each}

<style>
  .notice {
    gap: var(--s2);
    pointer-events: auto;
  }
  small {
    display: block;
  }
  .button {
    height: var(--tap);
  }
</style>
