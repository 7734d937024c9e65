<!-- Opens a practice table at the position on show, in either seat: against the computer, or the other player. -->
<script lang="ts">
  import words from "messages:replay/practice";
  import shared from "messages:app/common";
  import type { Invitation, Replay } from "../../api/wire";
  import { AsyncAction } from "../../common/async-action.svelte";
  import ErrorText from "../../common/components/ErrorText.svelte";
  import { requestAsPlayer } from "../../common/player";
  import { go } from "../../common/router.svelte";
  import type { Seat } from "../../kit/contract";
  import Dialog from "../../kit/Dialog.svelte";
  import { other } from "../../kit/seats";
  import { Stored } from "../../kit/stored.svelte";
  import { replayNames } from "./replay-names";
  import type { TableMode } from "./table-mode";

  interface Props {
    replay: Replay;
    version: number;
    /** The seat to offer first. */
    near: Seat;
    whatIf?: TableMode["whatIf"];
    onopen?(): void;
  }
  let { replay, version, near, whatIf, onopen }: Props = $props();

  const level = new Stored("practiceLevel", "medium");
  const action = new AsyncAction();
  let open = $state(false);
  const title = $derived(whatIf ? words.whatIf : words.open);

  function ask() {
    onopen?.();
    open = true;
  }

  const play = (seat: Seat) =>
    action.run(async () => {
      if (whatIf) {
        await whatIf(version, seat);
        open = false;
        return;
      }
      const room = { game: replay.game, bot: level.current, from: { match: replay.id, version, seat } };
      go(`r/${(await requestAsPlayer<Invitation>("POST", "rooms", room)).code}`);
    });
</script>

{#if version < replay.steps.length - 1}
  <button class="tool" onclick={ask}>{title}</button>
{/if}
<Dialog {title} bind:open>
  <div class="stack">
    <p>{whatIf ? words.whatIfHelp : words.help}</p>
    {#if !whatIf}
      <label>
        <span class="caps soft">{words.level}</span>
        <select class="field" bind:value={level.current}>
          {#each Object.entries(shared.levels) as [value, label] (value)}<option {value}>
              {label}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#each [near, other(near)] as seat (seat)}
      <button
        class={["button", { primary: seat === near }]}
        aria-disabled={action.busy}
        onclick={() => play(seat)}
      >
        {words.playSide({ name: replayNames(replay)[seat] })}
      </button>
    {/each}
    <ErrorText text={action.problem} />
  </div>
</Dialog>

<style>
  .stack {
    font-size: var(--size-m);
  }
  .button {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
