<script lang="ts">
  import type { ClubInfo } from "../../api/wire";
  import { guardOffer } from "../../kit/guard";
  import { AsyncAction } from "../../common/async-action.svelte";
  import { accept, describeTerms, dismiss, gameName } from "../../common/clubs/challenges";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import ChallengeDialog from "./ChallengeDialog.svelte";
  import type { LiveClub } from "./live-club.svelte";
  import { words } from "./words";

  let { club, info, code }: { club: LiveClub; info: ClubInfo; code: string } = $props();

  const action = new AsyncAction();
  const me = $derived(club.me?.id);
  let challenging = $state(false);
</script>

{#if me || info.challenges.length}
  <section class="panel" aria-label={words.challenges}>
    <h2 class="caps">{words.challenges}</h2>
    <div class="stack">
      {#if me}<button class="button" onclick={() => (challenging = true)}>
          {words.challengeAnyone}
        </button>{/if}
      {#if info.challenges.length}
        <ul class="club-list" {@attach guardOffer(info.challenges.map(({ id }) => id).join())}>
          {#each info.challenges as challenge (challenge.id)}
            {const { challenger, opponent, terms } = $derived(challenge)}
            <li>
              <span class="main typed">
                {opponent
                  ? words.challengesMember(
                      club.nameOf(challenger),
                      club.nameOf(opponent),
                      gameName(terms.game),
                    )
                  : words.challengesAnyone(club.nameOf(challenger), gameName(terms.game))}
                <small class="soft">{describeTerms(terms)}</small>
              </span>
              {#if me && me !== challenger && (opponent ?? me) === me}
                <button class="button primary" onclick={() => action.run(() => accept(challenge))}>
                  {words.accept}
                </button>
              {/if}
              {#if me === challenger || me === opponent}
                <button class="text-button" onclick={() => action.run(() => dismiss(challenge))}>
                  {me === challenger ? words.withdraw : words.decline}
                </button>
              {/if}
            </li>
          {/each}
        </ul>
      {/if}
      <ErrorText text={action.problem} />
    </div>
  </section>
  <ChallengeDialog {code} title={words.challengeAnyone} opponent={null} bind:open={challenging} />
{/if}
