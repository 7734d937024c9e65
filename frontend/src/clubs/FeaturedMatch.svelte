<!-- A match as a watcher sees it. It connects with a null token, so even a player's browser gets no secrets. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { network, Socket } from "../api/socket";
  import type { LivelyMatch, RoomInfo } from "../api/wire";
  import { findGame } from "../games";
  import type { Perspective } from "../kit/contract";
  import { applyTheme } from "../common/theme";
  import BoardContainer from "../match/BoardContainer.svelte";
  import { describeStep, describeWinner } from "../match/describe";
  import Log from "../match/Log.svelte";
  import { MatchStates } from "../match/match-states.svelte";
  import { memberName } from "./names";

  let { featured }: { featured: LivelyMatch } = $props();

  const game = untrack(() => findGame(featured.game));
  const states = new MatchStates();
  const { playback } = states;
  const perspective: Perspective = $derived({
    names: [memberName(featured.names[0]), memberName(featured.names[1])],
    you: null,
    near: 0,
  });
  let room = $state.raw<RoomInfo>();
  const shown = $derived(playback.shown);

  $effect(() =>
    untrack(() => {
      const socket = new Socket(network, `rooms/${featured.room}`, () => ({ token: null, history: true }), {
        onMessage(message) {
          if (message.type === "room") room = message;
          else if (message.type === "history") states.takeHistory(message.events);
          else if (message.type === "state" && !states.take(message)) socket.reconnect();
        },
        onDisconnect() {},
      });
      return () => socket.close();
    }),
  );
</script>

{#if game}
  <div class="featured" {@attach (element) => applyTheme(element, game.theme)}>
    {#await game.load() then ui}
      {#if room && shown}
        <BoardContainer skip={playback.skip} data-version={shown.version}>
          {#key states.resets}
            <ui.Board
              bind:this={playback.board}
              options={room.options}
              {perspective}
              view={shown.view}
              prompt={null}
              promptKey={null}
              confirming={false}
              waiting={shown.waiting}
              result={shown.result}
              replay={true}
              note={null}
              suggestion={null}
              act={() => {}}
            >
              {#snippet badge()}{/snippet}
              {#snippet log()}
                <Log
                  steps={states.history
                    .slice(0, shown.version + 1)
                    .map((events) => describeStep(events, shown.view, ui, perspective))}
                />
              {/snippet}
              {#snippet ending()}{/snippet}
            </ui.Board>
          {/key}
        </BoardContainer>
        {#if shown.result}<h2 class="panel gold">{describeWinner(shown.result, perspective)}</h2>{/if}
      {/if}
    {/await}
  </div>
{/if}

<style>
  .featured {
    position: relative;
    display: flex;
    height: 100%;
  }
  h2 {
    position: absolute;
    z-index: 20;
    inset: 40% 15% auto;
    font-size: 2.5em;
    text-align: center;
  }
</style>
