<!-- The line that says what to do or whom we wait for, with the buttons that go with it. -->
<script lang="ts">
  import Art from "../../../table/Art.svelte";
  import type { Cast } from "../../../table/contract";
  import { other, who } from "../../../table/seats";
  import type { View } from "../wire";
  import { words } from "../words";
  import type { Choice } from "./choice.svelte";
  import { Laying } from "./laying.svelte";
  import { Placing } from "./placing.svelte";

  interface Props {
    view: View;
    cast: Cast;
    waiting: boolean[];
    choice: Choice;
  }
  let { view, cast, waiting, choice }: Props = $props();

  const { call, line } = words;

  const [title, wait] = $derived.by((): [string, string] => {
    const { phase, turn } = view;
    if (phase === "over") return [call.over, ""];
    if (turn === null) {
      const late = waiting[0] ? 0 : 1;
      if (cast.you === null) {
        return [call.watchSetup, waiting[0] === waiting[1] ? line.waitBoth : line.waitRow(cast.names[late])];
      }
      return waiting[cast.you] ? [call.setup, ""] : [call.laid, line.waitRow(cast.names[other(cast.you)])];
    }
    if (turn === cast.you) return [call[phase], ""];

    return [
      call.turn(who(turn, cast)),
      (phase === "move" ? line.waitMove : line.waitPlace)(cast.names[turn]),
    ];
  });
  const said = $derived(choice.remark ?? choice.line ?? wait);
  const mine = $derived(cast.you !== null && waiting[cast.you]);
</script>

<div class={["call", { asking: choice instanceof Laying || choice instanceof Placing }]}>
  <div class="words" role="status">
    <h2 class={{ mine }}>{title}</h2>
    <p class={{ remark: choice.remark }} data-line>
      {#if said}{said}{:else if mine}<span aria-hidden="true">{line.moment}</span>{/if}
    </p>
  </div>
  {#if choice instanceof Laying}
    <button class="button" aria-label={words.shuffle} title={words.shuffle} onclick={() => choice.shuffle()}>
      <Art name="icon-shuffle" /><span class="optional">{words.shuffle}</span>
    </button>
    <button
      class="button primary"
      data-id="ready"
      aria-disabled={choice.gaps.length > 0}
      onclick={() => choice.ready()}
    >
      {words.ready}
    </button>
  {:else if choice instanceof Placing}
    <button class="button" onclick={() => choice.pass()}>{words.pass}</button>
  {/if}
</div>

<style>
  .call {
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
    font-weight: 500;
  }
  @container (max-width: 560px) {
    .button {
      height: var(--tap);
      padding: 0 var(--s3);
    }
    .optional {
      display: none;
    }
  }
</style>
