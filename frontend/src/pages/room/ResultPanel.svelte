<!-- The result, what decided it, the series and what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import together from "messages:room/together";
  import words from "messages:room/result";
  import table from "messages:room/table";
  import dossier from "messages:app/dossier";
  import type { Result } from "../../api/wire";
  import Lazy from "../../common/components/Lazy.svelte";
  import { tableOnShow } from "../../common/table-on-show.svelte";
  import type { AnyGameTypes, GameEntry, Perspective } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { other, SEATS } from "../../kit/seats";
  import { counts } from "../../match/describe";
  import type { Session } from "./session.svelte";
  import Dialog from "../../kit/Dialog.svelte";
  import { backToReview } from "./proposals";
  import { suggestHeadStart } from "./head-start";
  import RematchButtons from "./RematchButtons.svelte";
  import type { Reviewing } from "./reviewing.svelte";

  interface Props {
    session: Session;
    reviewing: Reviewing;
    game: GameEntry<AnyGameTypes>;
    perspective: Perspective;
    match: string;
    /** The result whose story to tell, where there is room for it. */
    story: Result | null;
    series: string;
    won: boolean;
    winner: string;
    reason: string;
    /** What the computer noticed. */
    noticed?: Snippet;
    openDossier?: () => void;
  }
  let {
    session,
    reviewing,
    game,
    perspective,
    match,
    story,
    series,
    won,
    winner,
    reason,
    noticed,
    openDossier,
  }: Props = $props();

  const { room } = $derived(session);
  const { you, names } = $derived(perspective);
  const offer = $derived(room.offers.rematch);
  const theirs = $derived(offer !== null && offer !== you);
  const told = $derived(story !== null && counts(story));
  /** No program reviews a match or weighs new terms, but the computer plays on any. */
  const betweenPeople = $derived(room.seats.every((seat) => !seat?.bot && !seat?.declared_bot));
  const mayChange = $derived(
    you !== null &&
      !room.practice &&
      !room.seats[other(you)]?.declared_bot &&
      !tableOnShow.noRematch.includes(room.code),
  );
  const invitedBy = $derived(SEATS.find((seat) => seat !== you && reviewing.has(seat)) ?? null);
  const isWhatIf = $derived(!!room.practice && !!room.follows);
  /** Who has left a what-if, most likely for the review. */
  const gone = $derived(isWhatIf && you !== null && !room.seats[other(you)]?.online ? other(you) : null);
  const lopsided = $derived(suggestHeadStart(room.series, room.options, game.headStart));
  let changing = $state(false);

  const news = $derived.by(() => {
    if (gone !== null) return together.leftWhatIf({ name: names[gone] });
    if (theirs) return words.rematchOffered({ name: names[offer!] });
    if (offer !== null) return words.rematchSent({ name: names[other(offer)] });
    return invitedBy === null ? "" : together.invites({ name: names[invitedBy] });
  });

  /** The control that had the focus may have gone with the match. */
  function catchFocus(panel: HTMLElement) {
    if (document.activeElement === document.body) panel.focus({ preventScroll: true });
  }
</script>

<div class="frame">
  <section
    class={["ending panel", { won, told }]}
    aria-label={words.label}
    tabindex="-1"
    {@attach catchFocus}
  >
    <div class="typed">
      <h2 class={{ long: winner.length > 22 }}>{winner}</h2>
      <p>{reason}</p>
      {#if series}<small class={room.series.first_to ? "gold" : "series soft"}>{series}</small>{/if}
      {#if tableOnShow.club}
        {const { rating, path, back } = $derived(tableOnShow.club)}
        <p>
          {rating}
          {#if path}<a class="gold" href={path}>{back}</a>{/if}
        </p>
      {/if}
      <p class="gold" aria-live="polite">{news}</p>
      {#if !news && lopsided && mayChange}<p class="gold lopsided">{together.lopsided}</p>{/if}
    </div>
    {#if story && told}
      <div class="story stack">
        <Lazy part={import("./ResultStory.svelte")}>
          {#snippet children({ default: ResultStory })}
            {#key match}<ResultStory
                {room}
                {match}
                result={story}
                {perspective}
                show={betweenPeople && you !== null ? reviewing.open : undefined}
              />{/key}
          {/snippet}
        </Lazy>
      </div>
    {/if}
    {#if noticed}<div class="noticed">{@render noticed()}</div>{/if}
    <div class="buttons" {@attach guardOffer(offer)}>
      {#if gone === null}<RematchButtons {session} />{/if}
      {#if mayChange && !theirs}
        <button
          class={["button", { primary: (room.series.winner ?? null) !== null }]}
          onclick={() => (changing = true)}
        >
          {together.newTermsButton}
        </button>
      {/if}
      {#if isWhatIf}
        <button class={["button", { primary: gone !== null }]} onclick={() => backToReview(room)}>
          {table.backToReview}
        </button>
      {:else if betweenPeople && (you !== null || reviewing.leader !== null)}
        <button class={["button", { primary: invitedBy !== null }]} onclick={() => reviewing.open()}>
          {invitedBy === null ? together.review : together.join}
        </button>
      {:else}
        <a class="button" href="m/{match}">{words.openReplay}</a>
      {/if}
      {#if openDossier && !theirs}<button class="button dossier" onclick={openDossier}>
          {dossier.dossier}
        </button>{/if}
    </div>
  </section>
</div>
{#if you !== null}
  <Dialog title={together.newTermsButton} bind:open={changing}>
    <Lazy part={import("./NewTerms.svelte")}>
      {#snippet children({ default: NewTerms })}<NewTerms
          {room}
          {you}
          {names}
          done={() => (changing = false)}
        />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  .frame {
    container: result / inline-size;
  }
  .ending {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    padding: var(--s3);
    color: var(--text);
    text-align: center;
  }
  h2 {
    color: var(--gold-light);
    font-size: var(--size-xl);
  }
  h2.long {
    font-size: var(--size-m);
  }
  .won {
    border-color: var(--gold);
    background:
      radial-gradient(ellipse at 50% 28px, transparent, var(--panel) 70%),
      repeating-conic-gradient(at 50% 28px, rgb(239 189 79 / 0.16) 0 6deg, transparent 0 12deg), var(--panel);
  }
  .won h2 {
    animation: triumph var(--t-flip) var(--ease-land);
  }
  @keyframes triumph {
    from {
      scale: 0.3;
    }
  }
  /* Its room is kept while it loads, so that the buttons hold still. A low screen leaves it to the dossier. */
  .noticed {
    display: grid;
    align-items: center;
    min-height: 34px;
  }
  @container result (width < 420px) {
    .ending:has(.noticed) h2 {
      font-size: var(--size-l);
    }
  }
  @container (height < 30rem) {
    .noticed {
      display: none;
    }
  }
  /* Its room is kept while it loads, so that the buttons hold still. */
  .story {
    gap: 0;
    width: 100%;
    max-width: 28rem;
    min-height: calc(var(--story-height) + var(--tap));
    margin-inline: auto;
  }
  @container result (width >= 540px) {
    .told {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      column-gap: var(--s4);
    }
    .story {
      grid-area: 1 / 2;
    }
    .noticed,
    .buttons {
      grid-column: 1 / -1;
    }
  }
  /* With so little room, the story's links share one row, and "New terms" keeps its suggestion to itself. */
  @container (height < 35rem) {
    .lopsided {
      display: none;
    }
    @container result (width < 620px) {
      .story {
        --story-height: 2.4em;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
      }
      .story :global(:is(.decisions, .decisions > div)) {
        display: contents;
      }
      .story :global(.decisions p) {
        width: 100%;
      }
      .story :global(.decisions a) {
        max-width: calc(100% - var(--tap));
      }
      .story:has(:global(.decisions a)) :global(.tick span),
      .story:has(:global(.next-level)) :global(.decisions a) {
        display: none;
      }
    }
  }
  .buttons > :global(.button) {
    height: var(--tap);
    padding: 0 10px;
    letter-spacing: 0.06em;
  }
  /* So that three long words stay in one row. */
  @container result (width < 380px) {
    .buttons > :global(.button) {
      padding: 0 var(--s1);
      font-size: var(--size-xs);
    }
  }
  /* The dossier is on the home page too. */
  @container result (width < 340px) {
    .dossier {
      display: none;
    }
  }
  @container (height < 43.75rem) {
    .told .series,
    .told .noticed {
      display: none;
    }
    .ending {
      padding: var(--s2);
      font-size: var(--size-s);
    }
    h2 {
      font-size: var(--size-l);
    }
  }
</style>
