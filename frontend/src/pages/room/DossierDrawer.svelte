<!-- The dossier on this room's opponent. Where it lies over the board, it makes way for each new decision. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import table from "messages:room/table";
  import words from "messages:app/dossier";
  import type { StateMessage } from "../../api/wire";
  import LazyDossiers from "../../common/dossier/LazyDossiers.svelte";
  import type { AnyGameTypes, GameEntry } from "../../kit/contract";
  import Drawer, { covers } from "../../match/Drawer.svelte";
  import Observations from "./Observations.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    game: GameEntry<AnyGameTypes>;
    shown: StateMessage;
    opponent: string;
    observed: boolean;
    summary: Snippet;
    close(): void;
  }
  let { session, game, shown, opponent, observed, summary, close }: Props = $props();

  const code = $derived(session.room.code);

  const decision = $derived(shown.prompt && `${shown.match}/${(shown.prompt as { id: string }).id}`);
  const openedAt = untrack(() => decision);
  $effect(() => {
    if (decision && decision !== openedAt && covers.current) close();
  });

  let addsTo = $state<(event: unknown) => boolean>(() => false);
  // The dossier itself reports a failure to load this.
  $effect(
    () =>
      void game.loadDossier?.().then(
        (loaded) => (addsTo = loaded.addsTo),
        () => {},
      ),
  );
  const revision = $derived(
    session.states.history
      .slice(0, shown.version + 1)
      .flat()
      .filter(addsTo).length,
  );
</script>

<Drawer
  title={words.dossier}
  alert={shown.prompt ? table.yourTurn : ""}
  summary={shown.result ? undefined : summary}
  {close}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroller" tabindex="0">
    {#if observed}<div class="observed"><Observations {code} {game} /></div>{/if}
    <LazyDossiers path="rooms/{code}/dossier" {opponent} {revision} />
  </div>
</Drawer>

<style>
  .scroller {
    position: relative;
    height: 100%;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .observed {
    display: grid;
    gap: var(--s2);
    margin-bottom: var(--s3);
  }
</style>
