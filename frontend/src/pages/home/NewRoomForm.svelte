<!-- Sets up a room, for a friend or against the computer. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import { AsyncAction } from "../../common/async-action.svelte";
  import Loading from "../../common/components/Loading.svelte";
  import NameField from "../../common/components/NameField.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { outbox } from "../../common/outbox/outbox.svelte";
  import outboxWords from "messages:app/outbox";
  import { name } from "../../common/player";
  import shared from "messages:app/common";
  import RadioGroup from "../../common/components/RadioGroup.svelte";
  import RoomFields from "../../common/room-settings/RoomFields.svelte";
  import {
    lastSettings,
    createRoom,
    type RoomSettings,
    withDefaults,
  } from "../../common/room-settings/room-settings";
  import words from "messages:home/page";

  let { game, computer }: { game: GameEntry<AnyGameTypes>; computer: boolean } = $props();

  const action = new AsyncAction();
  const nameless = !name.current;
  let settings = $state<RoomSettings>();

  const slow = $derived(outbox.waiting.some((item) => item.kind === "table" && outbox.isSlow(item)));

  const load = () =>
    action.run(async () => (settings = await withDefaults(lastSettings(game.key, computer))));
  onMount(load);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    action.run(() => createRoom($state.snapshot(settings) as RoomSettings));
  }
</script>

{#if settings}
  <form class="stack" onsubmit={submit}>
    {#if settings.bot}
      <RadioGroup
        legend={words.level}
        labels={shared.levels}
        meanings={words.levelMeaning}
        bind:value={settings.bot}
      />
    {:else if nameless}
      <NameField />
    {/if}
    <RoomFields {game} bind:settings withPace={!computer} />
    <div class="finish stack">
      {#if slow}<p role="status">{outboxWords.sending.table}</p>{/if}
      <ErrorText text={action.problem} />
      <button class="button primary" aria-busy={action.busy}>{computer ? words.start : words.getLink}</button>
    </div>
  </form>
{:else if action.problem}
  <div class="stack">
    <ErrorText text={action.problem} />
    <button class="button" onclick={load}>{shared.tryAgain}</button>
  </div>
{:else}
  <Loading />
{/if}

<style>
  form {
    gap: var(--s4);
  }
</style>
