<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubRows } from "../api/wire";
  import { guardOffer } from "../kit/guard";
  import { AsyncAction } from "../common/async-action.svelte";
  import { accept, describeTerms, dismiss, gameName } from "./challenges";
  import ErrorText from "../common/components/ErrorText.svelte";
  import ChallengeDialog from "./ChallengeDialog.svelte";
  import PosterFrame from "../common/components/PosterFrame.svelte";
  import { games } from "../games";
  import { myClubs } from "./my-clubs.svelte";
  import { sorted } from "./order";
  import type { LiveClub } from "./live-club.svelte";

  let { club, rows, code }: { club: LiveClub; rows: ClubRows; code: string } = $props();

  const action = new AsyncAction();
  const me = $derived(club.me?.id);
  let challenging = $state(false);

  // Mine come by my own socket too, in case the club has more than the page shows.
  const mine = $derived(myClubs.list?.find(({ id }) => id === rows.club.id)?.challenges ?? []);
  const listed = $derived(
    sorted(
      { ...Object.fromEntries(mine.map((each) => [each.id, each])), ...rows.challenges },
      (each) => each.expires_at,
    ).filter(({ id, status }) => status === "open" && id !== myClubs.challengeOnShow),
  );
</script>

{#if me || listed.length}
  <section class="panel" aria-label={words.challenges.heading}>
    <h2 class="caps">{words.challenges.heading}</h2>
    <div class="stack">
      {#if listed.length}
        <ul class="club-list" {@attach guardOffer(listed.map(({ id }) => id).join())}>
          {#each listed as challenge (challenge.id)}
            {const { challenger, opponent, terms } = $derived(challenge)}
            <li>
              <span class="main typed">
                {opponent
                  ? words.challenges.challengesMember({
                      name: club.nameOf(challenger),
                      opponent: club.nameOf(opponent),
                      game: gameName(terms.game),
                    })
                  : words.challenges.challengesAnyone({
                      name: club.nameOf(challenger),
                      game: gameName(terms.game),
                    })}
                <small class="soft">{describeTerms(terms)}</small>
              </span>
              {#if me && me !== challenger && (opponent ?? me) === me}
                <button class="button primary" onclick={() => action.run(() => accept(challenge))}>
                  {words.challenges.accept}
                </button>
              {/if}
              {#if me === challenger || me === opponent}
                <button class="text-button" onclick={() => action.run(() => dismiss(challenge))}>
                  {me === challenger ? words.challenges.withdrawChallenge : words.challenges.decline}
                </button>
              {/if}
            </li>
          {/each}
        </ul>
      {/if}
      <ErrorText text={action.problem} />
      {#if me}
        <div class="posters">
          {#each games as game (game.key)}<PosterFrame {game} />{/each}
        </div>
        <button class="button" onclick={() => (challenging = true)}>
          {words.challenges.challengeAnyone}
        </button>
      {/if}
    </div>
  </section>
  <ChallengeDialog {code} title={words.challenges.challengeAnyone} opponent={null} bind:open={challenging} />
{/if}

<style>
  .posters {
    --picture-height: clamp(130px, 20vw, 240px);
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--s2);
  }
  /* On a phone, the buttons go below. */
  li > .main {
    flex-basis: 12rem;
  }
</style>
