<!-- The game, options, pace and clock of a challenge or a tournament. Its children are further fields. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import words from "messages:clubs/page";
  import type { Terms } from "../api/wire";
  import { findGame, games } from "../games";
  import { AsyncAction } from "../common/async-action.svelte";
  import ErrorText from "../common/components/ErrorText.svelte";
  import GameSelect from "../common/room-settings/GameSelect.svelte";
  import RoomFields from "../common/room-settings/RoomFields.svelte";
  import { lastSettings, withDefaults } from "../common/room-settings/room-settings";

  interface Props {
    label: string;
    /** A tournament begins with a clock, so that one slow pair can't hold up the rest. */
    tournament?: boolean;
    submit(terms: Terms): Promise<unknown>;
    children?: Snippet;
  }
  let { label, tournament = false, submit, children }: Props = $props();

  const action = new AsyncAction();
  let terms = $state<Terms>();
  const game = $derived(terms && findGame(terms.game));

  async function choose(key: string) {
    const { options } = await withDefaults(lastSettings(key, false));
    const clock = tournament ? { seconds: 600, increment: 5 } : null;
    terms = {
      clock,
      pace: "live",
      ...terms,
      game: key,
      options: { ...options, ...(tournament && findGame(key)?.tournamentDefaults) },
    };
  }
  onMount(() => action.run(() => choose(games[0].key)));
</script>

<form
  class="stack"
  onsubmit={(event) => (event.preventDefault(), action.run(() => submit($state.snapshot(terms) as Terms)))}
>
  {#if terms && game}
    <label class="stack">
      <span class="caps gold">{words.challenges.gameLabel}</span>
      <GameSelect value={terms.game} choose={(key) => action.run(() => choose(key))} />
    </label>
    {@render children?.()}
    {#key game}<RoomFields {game} bind:settings={terms} withPace houseRules />{/key}
  {/if}
  <ErrorText text={action.problem} />
  <button class="button primary" disabled={!terms} aria-busy={action.busy}>{label}</button>
</form>
