<!-- The line that says what to do or whom we wait for, with the buttons that go with it. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import Art from "../../../kit/Art.svelte";
  import ConfirmButtons from "../../../kit/ConfirmButtons.svelte";
  import type { Perspective } from "../../../kit/contract";
  import { other } from "../../../kit/seats";
  import type { Submitter } from "../../../kit/submitter.svelte";
  import { describeChoice } from "../describe";
  import type { Action, View } from "../wire";
  import type { Input } from "../input/input.svelte";
  import { SetupInput } from "../input/setup-input.svelte";
  import { PlaceInput } from "../input/place-input.svelte";

  interface Props {
    view: View;
    perspective: Perspective;
    waiting: boolean[];
    input: Input;
    submitter: Submitter<Action>;
    cancel(): void;
  }
  let { view, perspective, waiting, input, submitter, cancel }: Props = $props();

  const { status, line } = words;

  const [title, wait] = $derived.by((): [string, string] => {
    const { phase, turn } = view;
    const { names } = perspective;
    if (phase === "over") return [status.over, ""];
    if (turn === null) {
      const late = waiting[0] ? 0 : 1;
      if (perspective.you === null) {
        return [
          status.watchSetup,
          waiting[0] === waiting[1] ? line.waitBoth : line.waitRow({ name: names[late] }),
        ];
      }
      return waiting[perspective.you]
        ? [status.setup, ""]
        : [status.laid, line.waitRow({ name: names[other(perspective.you)] })];
    }
    if (turn === perspective.you) return [status[phase], ""];
    const mover = { name: names[turn] };
    return [status.turn(mover), (phase === "move" ? line.waitMove : line.waitPlace)(mover)];
  });
  const question = $derived(submitter.chosen && describeChoice(submitter.chosen, view));
  const said = $derived(question ?? input.remark ?? input.line ?? wait);
  const mine = $derived(perspective.you !== null && waiting[perspective.you]);
</script>

<div class={["status", { asking: question || input instanceof SetupInput || input instanceof PlaceInput }]}>
  <div class="words" role="status">
    <h2 class={{ mine, optional: question }}>{title}</h2>
    <p class={{ remark: question ?? input.remark }} data-line>
      {#if said}{said}{:else if mine}<span aria-hidden="true">{line.moment}</span>{/if}
    </p>
  </div>
  {#if question}
    {#key submitter.chosen}<ConfirmButtons {question} confirm={() => submitter.confirm()} {cancel} />{/key}
  {:else if input instanceof SetupInput}
    <button class="button shuffle" onclick={() => input.shuffle()}>
      <span><Art name="icon-shuffle" /></span>{words.button.pickForMe}
    </button>
    <button
      class="button primary"
      data-id="ready"
      aria-disabled={input.gaps.length > 0}
      onclick={() => input.ready()}
    >
      {words.button.ready}
    </button>
  {:else if input instanceof PlaceInput}
    <button class="button" onclick={() => input.pass()}>{words.button.pass}</button>
  {/if}
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    gap: var(--s2);
    height: 100%;
    container-type: inline-size;
    text-align: center;
  }
  .asking {
    text-align: left;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h2 {
    overflow: hidden;
    font-size: clamp(1.125rem, 5.6cqw, 1.6rem);
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .mine {
    color: var(--gold-light);
  }
  p {
    min-height: 1.15em;
    color: var(--text-soft);
    font-size: clamp(0.8125rem, 3.8cqw, 1rem);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .remark {
    color: var(--text);
    font-weight: 400;
  }
  .shuffle > span {
    display: flex;
  }
  @container (max-width: 560px) {
    .button {
      height: var(--tap);
      padding: 0 var(--s3);
    }
    .shuffle {
      width: 5.6em;
      padding: 0 var(--s1);
      font-size: var(--size-xs);
      letter-spacing: 0.04em;
      line-height: 1.15;
      white-space: normal;
    }
    .shuffle > span,
    .optional {
      display: none;
    }
  }
</style>
