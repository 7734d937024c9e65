<script lang="ts" module>
  export type DrawerTab = "chat" | "log" | "dossier";
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import log from "messages:match/log";
  import words from "messages:room/table";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import SkipButton from "../../match/SkipButton.svelte";
  import TopBar from "../../common/components/TopBar.svelte";
  import RulesButton from "../../common/components/RulesButton.svelte";
  import SoundButton from "../../common/components/SoundButton.svelte";
  import ToolButton from "../../common/components/ToolButton.svelte";
  import { tableOnShow } from "../../common/table-on-show.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    game: GameEntry<AnyGameTypes>;
    series: string;
    /** Of a series with an end, which stays in sight on any screen. */
    score: string;
    side: DrawerTab | undefined;
    openMenu(): void;
    /** Offers and notices. */
    children: Snippet;
  }
  let { session, game, series, score, side = $bindable(), openMenu, children }: Props = $props();

  const { watchers } = $derived(session.room);
  const playback = $derived(session.states.playback);
  const unread = $derived(session.chat.unread);

  const { you, seats } = $derived(session.room);
  const againstComputer = $derived(you !== null && seats.some((seat) => seat?.bot));
  const prompt = $derived(session.prompt as { id: string } | null);

  let toolsWidth = $state(0);

  function takeNotices(place: HTMLElement) {
    tableOnShow.strips = place;
    return () => (tableOnShow.strips = undefined);
  }

  const toggle = (chosen: DrawerTab) => (side = side === chosen ? undefined : chosen);
</script>

<div class="top">
  <TopBar title={game.words.name} within={tableOnShow.club ?? (score ? { name: score } : undefined)}>
    <div class="tools" bind:clientWidth={toolsWidth}>
      {#if playback.playing}<div class="skip"><SkipButton skip={playback.skip} /></div>{/if}
      <div class="from-large yields-to-one">
        {#if series && !score}<small class="series soft">{series}</small>{/if}
      </div>
      <div class="from-medium">
        {#if watchers}
          <ToolButton bare icon="eye" label={words.watchers({ count: watchers })} onclick={openMenu}>
            <span>{watchers}</span>
          </ToolButton>
        {/if}
      </div>
      {#if againstComputer}
        <ToolButton
          icon="bulb"
          label={words.hint}
          disabled={!prompt}
          aria-busy={session.hint.asking}
          onclick={() => prompt && session.hint.ask(prompt.id, session.connection === "up")}
        />
      {/if}
      <RulesButton {game} />
      <div class="yields-to-two">
        <ToolButton
          icon="log"
          label={log.title}
          aria-expanded={side === "log"}
          onclick={() => toggle("log")}
        />
      </div>
      <!-- Against the computer, a small screen gives the chat's place to the hint. -->
      <div class={{ "from-medium": againstComputer }}>
        <ToolButton
          icon={session.chat.muted ? "muted" : "chat"}
          label={words.chat}
          aria-label={session.chat.muted ? words.chatMuted : words.chatUnread({ count: unread })}
          aria-expanded={side === "chat"}
          onclick={() => toggle("chat")}
        >
          {#if unread}<b class="count">{unread}</b>{/if}
        </ToolButton>
      </div>
      <div class="from-medium yields-to-one"><SoundButton /></div>
      <ToolButton bare icon="menu" label={words.menu} onclick={openMenu} />
    </div>
  </TopBar>
  <div class="strips" style:--tools-width="{toolsWidth}px">
    <section {@attach takeNotices}></section>
    {@render children()}
  </div>
</div>

<style>
  .top {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
  }
  .tools,
  .from-large,
  .from-medium {
    display: flex;
    align-items: center;
  }
  .series {
    max-width: 24vw;
    padding: 0 var(--s3);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .count {
    position: absolute;
    top: 3px;
    left: 24px;
    min-width: 1.4em;
    padding: 0 4px;
    border-radius: 0.7em;
    background: var(--gold);
    color: var(--ink);
    font-size: var(--size-xs);
    line-height: 1.4;
  }
  /* On smaller screens these are in the menu. */
  @media (width < 1200px) {
    .from-large {
      display: none;
    }
  }
  @media (width < 480px) {
    .from-medium {
      display: none;
    }
  }
  @media (width < 560px) {
    .strips :global([data-strip]) {
      min-height: 0;
      padding: 2px var(--s2);
      font-size: var(--size-s);
    }
  }
  @media (width < 560px), (height < 500px) {
    .strips :global([data-strip] > .button) {
      flex: 0 1 auto;
      min-width: min-content;
      padding: 0 6px;
      font-size: var(--size-xs);
      letter-spacing: 0;
      line-height: 1.1;
      white-space: normal;
    }
  }
  /* Strips lie over the title where the bar is wide enough, so that the board holds still and keeps its room. */
  @media (width >= 560px) {
    .top {
      background: var(--night);
    }
    .top > :global(*) {
      grid-area: 1 / 1;
    }
    .strips {
      z-index: 20;
      display: flex;
      flex-wrap: wrap;
      margin: 0 calc(var(--tools-width) + var(--s3)) 0 50px;
      font-size: var(--size-s);
      pointer-events: none;
    }
    .strips :global(section) {
      display: contents;
    }
    .strips > :global(*) {
      pointer-events: auto;
    }
    .strips > :global(div),
    .strips :global(section > div) {
      flex: 1 1 16rem;
      min-height: var(--tap);
      padding: 0 var(--s2);
      border-inline: 1px solid var(--gold-deep);
    }
    .top:has(.strips :global(p)) .yields-to-one {
      display: none;
    }
  }
  /* Skip lies over the title too. Where both don't fit, a tap on the board skips. */
  @media (560px <= width < 1200px) {
    .top:has(.strips :global(p)) .skip {
      display: none;
    }
  }
  /* The link home has its wordmark. */
  @media (width >= 900px) {
    .strips {
      margin-left: 210px;
    }
  }
  @media (width >= 1200px) {
    .strips {
      margin-right: calc(var(--tools-width) + 8rem);
    }
  }
  /* A phone on its side. */
  @media (560px <= width < 900px) and (height < 500px) {
    .strips {
      flex-wrap: nowrap;
      font-size: var(--size-xs);
    }
    .strips :global([data-strip]:has(> button + button)) {
      flex-basis: 24rem;
    }
    .strips :global([data-strip] > p) {
      max-height: var(--tap);
      padding-block: 3px;
      overflow-y: auto;
      line-height: 1.05;
    }
    .top:has(
        .strips :global(:is(div ~ div, :is(div, section:has(div)) ~ section > div, section:has(div) ~ div))
      )
      .yields-to-two {
      display: none;
    }
  }
</style>
