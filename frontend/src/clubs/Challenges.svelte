<script lang="ts">
  import words from "messages:clubs/page";
  import type { ClubInfo } from "../api/wire";
  import { guardOffer } from "../kit/guard";
  import { AsyncAction } from "../common/async-action.svelte";
  import { accept, describeTerms, dismiss, gameName } from "./challenges";
  import ErrorText from "../common/components/ErrorText.svelte";
  import ChallengeDialog from "./ChallengeDialog.svelte";
  import type { LiveClub } from "./live-club.svelte";

  let { club, info, code }: { club: LiveClub; info: ClubInfo; code: string } = $props();

  const action = new AsyncAction();
  const me = $derived(club.me?.id);
  let challenging = $state(false);
</script>

{#if me || info.challenges.length}
  <section class="panel" aria-label={words.challenges.heading}>
    <h2 class="caps">{words.challenges.heading}</h2>
    <div class="stack">
      {#if me}<button class="button" onclick={() => (challenging = true)}>
          {words.challenges.challengeAnyone}
        </button>{/if}
      {#if info.challenges.length}
        <ul class="club-list" {@attach guardOffer(info.challenges.map(({ id }) => id).join())}>
          {#each info.challenges as challenge (challenge.id)}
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
    </div>
  </section>
  <ChallengeDialog {code} title={words.challenges.challengeAnyone} opponent={null} bind:open={challenging} />
{/if}

<style>
  /* On a phone, the buttons go below. */
  li > .main {
    flex-basis: 12rem;
  }
</style>
