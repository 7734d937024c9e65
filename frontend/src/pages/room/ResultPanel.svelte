<!-- The result, what decided it, the series and what to do next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import offers from "messages:room/offers";
  import words from "messages:room/result";
  import dossier from "messages:app/dossier";
  import type { Result } from "../../api/wire";
  import Lazy from "../../common/components/Lazy.svelte";
  import { tableOnShow } from "../../common/table-on-show.svelte";
  import type { Perspective } from "../../kit/contract";
  import { guardOffer } from "../../kit/guard";
  import { other } from "../../kit/seats";
  import { counts } from "../../match/describe";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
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
  let { session, perspective, match, story, series, won, winner, reason, noticed, openDossier }: Props =
    $props();

  const offer = $derived(session.room.offers.rematch);
  const mine = $derived(offer !== null && offer === perspective.you);
  const theirs = $derived(offer !== null && !mine);

  const told = $derived(story !== null && counts(story));

  const decline = () => session.decline("rematch");
  const rematch = () => (mine ? decline() : theirs ? session.accept("rematch") : session.offer("rematch"));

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
      <h2>{winner}</h2>
      <p>{reason}</p>
      {#if series}<small class="series soft">{series}</small>{/if}
      {#if tableOnShow.club}
        {const { rating, path, back } = $derived(tableOnShow.club)}
        <p>
          {rating}
          {#if path}<a class="gold" href={path}>{back}</a>{/if}
        </p>
      {/if}
      <p class="gold" aria-live="polite">
        {#if offer !== null}
          {mine
            ? words.rematchSent({ name: perspective.names[other(offer)] })
            : words.rematchOffered({ name: perspective.names[offer] })}
        {/if}
      </p>
    </div>
    {#if story && told}
      <div class="story stack">
        <Lazy part={import("./ResultStory.svelte")}>
          {#snippet children({ default: ResultStory })}
            {#key match}<ResultStory {match} result={story} {perspective} />{/key}
          {/snippet}
        </Lazy>
      </div>
    {/if}
    {#if noticed}<div class="noticed">{@render noticed()}</div>{/if}
    <div class="buttons" {@attach guardOffer(offer)}>
      {#if perspective.you !== null && !tableOnShow.noRematch.includes(session.room.code)}
        <button class={["button", { primary: !mine }]} onclick={rematch}>
          {mine ? offers.withdraw : theirs ? offers.accept : words.rematch}
        </button>
        {#if theirs}<button class="button" onclick={decline}>{offers.decline}</button>{/if}
      {/if}
      <a class="button" href="m/{match}">{words.openReplay}</a>
      {#if openDossier && !theirs}<button class="button" onclick={openDossier}>{dossier.dossier}</button>{/if}
    </div>
  </section>
</div>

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
    gap: var(--s1);
    width: 100%;
    max-width: 28rem;
    min-height: calc(var(--story-height) + 34px);
    margin-inline: auto;
  }
  @container result (width >= 620px) {
    .told {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
      column-gap: var(--s4);
    }
    .story {
      grid-area: 1 / 2 / 4;
    }
  }
  /* With so little room, the board has it, and the replay has the decisions. */
  @container (height < 35rem) {
    @container result (width < 620px) {
      .story {
        min-height: 29px;
      }
      .story > :global(.decisions) {
        display: none;
      }
    }
  }
  .buttons > .button {
    height: var(--tap);
    padding: 0 10px;
    letter-spacing: 0.06em;
  }
  /* So that three long words stay in one row. */
  @container result (width < 380px) {
    .buttons > .button {
      padding: 0 var(--s1);
      font-size: var(--size-xs);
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
