<script lang="ts" module>
  export type Side = "chat" | "log";
</script>

<script lang="ts">
  import type { AnyShapes } from "../../games";
  import type { GameEntry } from "../../table/contract";
  import SkipTool from "../match/SkipTool.svelte";
  import { words as match } from "../match/words";
  import Bar from "../parts/Bar.svelte";
  import RulesTool from "../parts/RulesTool.svelte";
  import SoundTool from "../parts/SoundTool.svelte";
  import Tool from "../parts/Tool.svelte";
  import type { Session } from "./session.svelte";
  import { words } from "./words";

  interface Props {
    session: Session;
    game: GameEntry<AnyShapes>;
    series: string;
    side: Side | undefined;
    openMenu(): void;
  }
  let { session, game, series, side = $bindable(), openMenu }: Props = $props();

  const { watchers, commitment } = $derived(session.room);
  const playback = $derived(session.feed.playback);
  const unread = $derived(session.chat.unread);

  const toggle = (chosen: Side) => (side = side === chosen ? undefined : chosen);
</script>

<Bar title={game.words.name}>
  {#if playback.playing}<SkipTool skip={playback.skip} />{/if}
  <div class="from-large">
    {#if series}<small class="series soft">{series}</small>{/if}
    <Tool icon="lock" label={words.commitmentShort(commitment?.slice(0, 6) ?? "")} onclick={openMenu} />
  </div>
  <div class="from-medium">
    {#if watchers}
      <Tool bare icon="eye" label={words.watchers(watchers)} onclick={openMenu}>{watchers}</Tool>
    {/if}
  </div>
  <RulesTool {game} />
  <Tool icon="log" label={match.log} aria-expanded={side === "log"} onclick={() => toggle("log")} />
  <Tool
    icon="chat"
    label={words.chat}
    aria-label={words.chatUnread(unread)}
    aria-expanded={side === "chat"}
    onclick={() => toggle("chat")}
  >
    {#if unread}<b class="count">{unread}</b>{/if}
  </Tool>
  <div class="from-medium"><SoundTool /></div>
  <Tool bare icon="menu" label={words.menu} onclick={openMenu} />
</Bar>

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
