<!-- On any page: shows a member's challenges, takes them to their table, and back to the club after it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MyClub } from "../api/wire";
  import { guardOffer } from "../kit/guard";
  import { AsyncAction } from "../common/async-action.svelte";
  import { identity } from "../common/identity/identity.svelte";
  import { displayName, isolate } from "../common/names";
  import { notices } from "../common/notices.svelte";
  import { go, route } from "../common/router.svelte";
  import Art from "../kit/Art.svelte";
  import { tableOnShow } from "../common/table-on-show.svelte";
  import { accept, describeTerms, dismiss, gameName } from "./challenges";
  import { myClubs } from "./my-clubs.svelte";
  import { type News, newsBetween } from "./news";
  import words from "messages:clubs/notices";

  const RETURN_AFTER = 15_000;

  const action = new AsyncAction();
  const me = $derived(identity.player?.id);
  let before: MyClub[] = [];
  /** The path of my last finished pairing. A new round may navigate away from it. */
  let decidedPage = "";
  let returning = $state.raw<{ club: MyClub; room: string }>();
  let putOff = $state.raw<string[]>([]);

  // The pairing's result may come before its match's last step. A rematch keeps the player at the table.
  const ended = $derived(!tableOnShow.inPlay);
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
    if (returning && route.path !== `r/${returning.room}`) returning = undefined;
    if (!returning || !ended) return;
    const timer = setTimeout(go, RETURN_AFTER, `c/${returning.club.code}`);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!ended) untrack(() => (returning = undefined));
  });

  $effect(() => {
    tableOnShow.noRematch = (myClubs.list ?? []).flatMap((club) => club.tournament_rooms);
  });

  function take(news: News) {
    if (news.kind === "declined") return notices.add(words.declined({ name: displayName(news.name) }));
    const page = `r/${news.room}`;
    if (news.kind === "decided") {
      if (route.path === page) [returning, decidedPage] = [news, page];
      return;
    }
    const isFree = route.path === `c/${news.club.code}` || (!!decidedPage && route.path === decidedPage);
    // Anywhere else, a call says so. To come by itself is no sign, so no clock starts for a player who is away.
    if (isFree && ended) go(page, { state: { unattended: true } });
    else if (news.kind === "accepted") notices.add(words.accepted({ name: displayName(news.name) }));
  }
</script>

{#if returning && ended}
  <div data-strip {@attach guardOffer(returning.room)}>
    <p class="typed">{words.returning({ club: isolate(returning.club.name) })}</p>
    <a class="button" href="c/{returning.club.code}">{words.returnNow}</a>
    <button class="text-button" onclick={() => (returning = undefined)}>{words.stay}</button>
  </div>
{/if}

{#each onProjector ? [] : challenges.slice(0, 1) as { club, challenge } (challenge.id)}
  <div data-strip {@attach guardOffer(challenge.id)}>
    <p class="typed">
      {words.challenges({
        name: displayName(club.names[challenge.challenger] ?? ""),
        game: gameName(challenge.terms.game),
      })}
      <small class={action.problem ? "problem" : "soft"}>{action.problem || describeTerms(challenge.terms)}</small>
    </p>
    <button class="button primary" onclick={() => action.run(() => accept(challenge))}>{words.accept}</button>
    <button class="button" onclick={() => action.run(() => dismiss(challenge))}>{words.decline}</button>
    <button class="tool" aria-label={words.later} onclick={() => (putOff = [...putOff, challenge.id])}>
      <Art name="icon-close" width="18" />
    </button>
  </div>
{/each}
