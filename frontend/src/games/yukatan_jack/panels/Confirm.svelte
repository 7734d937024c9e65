<!-- A chosen move or throw, while it waits to be confirmed. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import ConfirmButtons from "../../../kit/ConfirmButtons.svelte";
  import type { Submitter } from "../../../kit/submitter.svelte";
  import type { Action } from "../wire";

  let { submitter, position }: { submitter: Submitter<Action>; position: number } = $props();

  const question = $derived.by(() => {
    const { chosen } = submitter;
    if (chosen?.kind === "move")
      return words.confirm.move({ steps: chosen.steps, space: position + chosen.steps });
    const aim = chosen?.kind === "throw" && chosen.aim;
    return aim ? words.confirm.throw(aim) : words.confirm.assisted;
  });
</script>

<div>
  <p>{question}</p>
  <ConfirmButtons {question} confirm={() => submitter.confirm()} cancel={() => submitter.cancel()} />
</div>

<style>
  div {
    display: grid;
    align-content: center;
    gap: var(--s2);
    max-width: 30em;
    height: 100%;
    margin: auto;
  }
  p {
    color: var(--gold-light);
    font-size: 1.125em;
    font-weight: 400;
    text-align: center;
  }
</style>
