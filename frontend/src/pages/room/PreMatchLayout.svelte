<!-- The page before a match: the game's poster and the room's settings, beside whatever is to be done. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:app/common";
  import type { RoomInfo } from "../../api/wire";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import TopBar from "../../common/components/TopBar.svelte";
  import LanguageSwitch from "../../common/components/LanguageSwitch.svelte";
  import PosterFrame from "../../common/components/PosterFrame.svelte";
  import RulesDialog from "../../common/components/RulesDialog.svelte";
  import SettingsList from "./SettingsList.svelte";

  interface Props {
    room: RoomInfo;
    game: GameEntry<AnyGameTypes>;
    heading: string;
    children: Snippet;
  }
  let { room, game, heading, children }: Props = $props();

  let rules = $state(false);
</script>

<svelte:head><title>{words.title({ page: heading })}</title></svelte:head>

<div class="pre-match sunburst">
  <TopBar />
  <main>
    <div class="picture"><PosterFrame {game} /></div>
    <section class="task stack">
      <h1 class="typed">{heading}</h1>
      {@render children()}
    </section>
    <section class="about stack">
      <h2>{game.words.name}</h2>
      <p translate="yes">{game.words.pitch}</p>
      <SettingsList {room} />
      <button class="text-button" onclick={() => (rules = true)}>{words.howToPlay}</button>
      <LanguageSwitch />
    </section>
  </main>
</div>
<RulesDialog {game} bind:open={rules} />

<style>
  .pre-match {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  main {
    display: grid;
    grid-template: "picture task" auto "about task" 1fr / minmax(0, 400fr) minmax(0, 460fr);
    align-self: center;
    width: min(860px, 100% - var(--s5));
    margin: var(--s3) auto;
    border: 1px solid var(--gold);
    background: var(--poster, var(--lapis-deep));
    box-shadow: 0 14px 34px #000a;
  }
  .picture {
    grid-area: picture;
  }
  .task {
    grid-area: task;
    align-content: center;
    gap: var(--s4);
    padding: var(--s5) var(--s6);
    border-left: 1px solid var(--gold-deep);
    background: var(--panel);
  }
  .about {
    grid-area: about;
    justify-items: start;
    gap: var(--s2);
    padding: var(--s4) var(--s5) var(--s2);
  }
  h1,
  h2 {
    font-size: var(--size-xl);
  }
  @media (width < 720px) {
    main {
      --picture-height: max(26vh, 170px);
      grid-template: "picture" "task" "about" / minmax(0, 1fr);
      max-width: 460px;
    }
    .task {
      gap: var(--s3);
      padding: var(--s4);
      border: solid var(--gold-deep);
      border-width: 0 0 1px;
    }
    .about {
      padding-inline: var(--s4);
    }
    h1,
    h2 {
      font-size: 1.5rem;
    }
  }
  @media (height < 500px) {
    main {
      --picture-height: 200px;
    }
    .task {
      align-content: start;
    }
  }
</style>
