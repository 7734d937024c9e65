<!-- The line that says what to do or whom we wait for, with the buttons that go with it. -->
<script lang="ts">
  import words from "messages:strategery/table";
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
    lesson?: boolean;
  }
  let { view, perspective, waiting, input, submitter, cancel, lesson }: Props = $props();

  const { status, line } = words;

  const [title, wait] = $derived.by((): [string, string] => {
    const { phase, turn } = view;
    const { names } = perspective;
    if (lesson && turn !== perspective.you) return ["", ""];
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
  const laying = $derived(input instanceof SetupInput);
  const mine = $derived(perspective.you !== null && waiting[perspective.you]);
</script>

<div class={["status", { laying, asking: question || laying || input instanceof PlaceInput }]}>
  <div class="words" role="status">
    {#if title}<h2 class={{ mine, optional: question }}>{title}</h2>{/if}
    <p class={{ remark: question ?? input.remark }} data-line>
      {#if said}{said}{:else if mine}<span aria-hidden="true">{line.moment}</span>{/if}
    </p>
  </div>
  {#if question}
    {#key submitter.chosen}<ConfirmButtons {question} confirm={() => submitter.confirm()} {cancel} />{/key}
  {:else if input instanceof SetupInput}
    <div class="row">
      <button class="button" onclick={() => input.shuffle()}>{words.button.pickForMe}</button>
      <button
        class="button primary"
        data-id="ready"
        aria-disabled={input.gaps.length > 0}
        onclick={() => input.ready()}
      >
        {words.button.ready}
      </button>
    </div>
  {:else if input instanceof PlaceInput}
    <button class="button" onclick={() => input.pass()}>{words.button.pass}</button>
  {/if}
</div>

<style>
  /* Its room is kept, so that the board stays still. The buttons go below words that they would squeeze. */
  .status {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 2px var(--s2);
    min-height: 3.875rem;
    container-type: inline-size;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .asking {
    text-align: left;
  }
  .words {
    flex: 99 7rem;
  }
  .laying .words {
    flex-basis: 10rem;
    padding-top: var(--s1);
  }
  .row,
  .row > * {
    flex: auto;
  }
  h2 {
    font-size: clamp(1.125rem, 5.6cqw, 1.6rem);
    line-height: 1.2;
  }
  .mine {
    color: var(--gold-light);
  }
  p {
    min-height: 1.15em;
    color: var(--text-soft);
    font-size: clamp(0.8125rem, 3.8cqw, 1rem);
    line-height: 1.15;
  }
  .remark {
    color: var(--text);
  }
  @container (height < 19rem) or ((width < 30rem) and (height < 29rem)) {
    .status {
      min-height: var(--tap);
    }
    h2 {
      font: 600 var(--size-m) / 1 var(--font-ui);
    }
    .laying h2 {
      display: none;
    }
  }
  @container (max-width: 560px) {
    .laying p {
      min-height: 2.3em;
    }
    .button {
      height: auto;
      min-height: var(--tap);
      padding: 0 10px;
      letter-spacing: 0.04em;
      line-height: 1.15;
      white-space: normal;
    }
    .optional {
      display: none;
    }
  }
</style>
