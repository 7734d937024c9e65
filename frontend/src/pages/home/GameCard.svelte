<script lang="ts">
  import Art from "../../kit/Art.svelte";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Dialog from "../../kit/Dialog.svelte";
  import { AsyncAction } from "../../common/async-action.svelte";
  import PosterFrame from "../../common/components/PosterFrame.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import RulesDialog from "../../common/components/RulesDialog.svelte";
  import { applyTheme } from "../../common/theme";
  import shared from "messages:app/common";
  import NewRoomForm from "./NewRoomForm.svelte";
  import { lastSettings, createRoom } from "../../common/room-settings/room-settings";
  import words from "messages:home/page";

  let { game }: { game: GameEntry<AnyGameTypes> } = $props();

  const id = $props.id();
  const action = new AsyncAction();
  let inviting = $state(false);
  let choosing = $state(false);
  let rules = $state(false);

  const quick = $derived(lastSettings(game.key, true));
  const level = $derived(shared.levels[quick.bot ?? "easy"]);
</script>

<article aria-labelledby={id} data-game={game.key} {@attach (card) => applyTheme(card, game.theme)}>
  <PosterFrame {game} />
  <div class="text">
    <p class="caps gold">{game.words.kicker}</p>
    <h2 {id}>{game.words.name}</h2>
    <p class="pitch" translate="yes">{game.words.pitch}</p>
    <div class="play">
      <button class="button primary" onclick={() => (inviting = true)}>{words.invite}</button>
      <button class="button" aria-busy={action.busy} onclick={() => action.run(() => createRoom(quick))}>
        {words.playComputer}
      </button>
      <button class="text-button" onclick={() => (rules = true)}>
        <Art name="icon-book" width="18" />{shared.howToPlay}
      </button>
      <button
        class="text-button"
        aria-label={words.computerSettingsLabel({ level })}
        onclick={() => (choosing = true)}
      >
        <Art name="icon-sliders" width="18" />{words.computerSettings({ level })}
      </button>
      {#if game.loadLesson}
        <a class="text-button lesson" href="learn/{game.key}">
          <Art name="icon-bulb" width="18" />{words.lesson}
        </a>
      {/if}
    </div>
    <ErrorText text={action.problem} />
    <p class="credit soft">{game.words.credit}</p>
  </div>

  <Dialog title={words.newTable({ game: game.words.name })} bind:open={inviting}>
    <NewRoomForm {game} computer={false} />
  </Dialog>
  <Dialog title={words.againstComputer({ game: game.words.name })} bind:open={choosing}>
    <NewRoomForm {game} computer />
  </Dialog>
  <RulesDialog {game} bind:open={rules} />
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    border: 1px solid var(--gold);
    background: var(--poster, var(--lapis-deep));
    box-shadow: 0 14px 34px #000a;
  }
  .text {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: var(--s4) clamp(12px, 1.9vw, 24px) var(--s3);
  }
  h2 {
    margin: 6px 0;
    font-size: clamp(1.9rem, 3.1vw, var(--size-xxl));
  }
  .pitch {
    flex: 1;
  }
  .play {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 10px;
    margin-top: 14px;
  }
  .button {
    padding: 0 var(--s1);
    font-size: clamp(var(--size-xs), 3.6vw, var(--size-s));
    letter-spacing: 0.06em;
    line-height: 1.1;
    white-space: normal;
  }
  .text-button {
    justify-content: center;
  }
  .lesson {
    grid-column: 1 / -1;
  }
  /* On a phone on its side, the buttons come before the picture and the pitch. */
  @media (height < 480px) {
    .text {
      order: -1;
    }
    .play {
      margin: 0;
    }
    .pitch {
      order: 1;
    }
    .credit {
      order: 2;
    }
  }
  .credit {
    font-size: var(--size-xs);
    text-align: center;
  }
</style>
