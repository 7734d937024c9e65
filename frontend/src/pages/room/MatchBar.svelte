<script lang="ts" module>
  export type DrawerTab = "chat" | "log" | "dossier";
</script>

<script lang="ts">
  import log from "messages:match/log";
  import words from "messages:room/table";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import SkipButton from "../../match/SkipButton.svelte";
  import TopBar from "../../common/components/TopBar.svelte";
  import RulesButton from "../../common/components/RulesButton.svelte";
  import SoundButton from "../../common/components/SoundButton.svelte";
  import ToolButton from "../../common/components/ToolButton.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    game: GameEntry<AnyGameTypes>;
    series: string;
    side: DrawerTab | undefined;
    openMenu(): void;
  }
  let { session, game, series, side = $bindable(), openMenu }: Props = $props();

  const { watchers, commitment } = $derived(session.room);
  const playback = $derived(session.states.playback);
  const unread = $derived(session.chat.unread);

  const { you, seats } = $derived(session.room);
  const againstComputer = $derived(you !== null && seats.some((seat) => seat?.bot));
  const prompt = $derived(session.prompt as { id: string } | null);

  const toggle = (chosen: DrawerTab) => (side = side === chosen ? undefined : chosen);
</script>

<TopBar title={game.words.name}>
  {#if playback.playing}<SkipButton skip={playback.skip} />{/if}
  <div class="from-large">
    {#if series}<small class="series soft">{series}</small>{/if}
    <ToolButton
      icon="lock"
      label={words.fairDeal({ fingerprint: commitment?.slice(0, 6) ?? "" })}
      onclick={openMenu}
    />
  </div>
  <div class="from-medium">
    {#if watchers}
      <ToolButton bare icon="eye" label={words.watchers({ count: watchers })} onclick={openMenu}>
        {watchers}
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
  <ToolButton icon="log" label={log.title} aria-expanded={side === "log"} onclick={() => toggle("log")} />
  <!-- Against the computer, a small screen gives the chat's place to the hint. -->
  <div class={{ "from-medium": againstComputer }}>
    <ToolButton
      icon="chat"
      label={words.chat}
      aria-label={words.chatUnread({ count: unread })}
      aria-expanded={side === "chat"}
      onclick={() => toggle("chat")}
    >
      {#if unread}<b class="count">{unread}</b>{/if}
    </ToolButton>
  </div>
  <div class="from-medium"><SoundButton /></div>
  <ToolButton bare icon="menu" label={words.menu} onclick={openMenu} />
</TopBar>

<style>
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
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    background: var(--gold);
    color: var(--ink);
    font-size: var(--size-xs);
    line-height: 17px;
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
</style>
