<!-- Cancel and Confirm for a chosen move, which Escape and Enter also press. -->
<script lang="ts">
  import { takeFocus } from "./focus";
  import { guard } from "./guard";
  import { isBoardKey } from "./keys";
  import words from "messages:app/controls";

  interface Props {
    /** The move in words, for screen readers. The board shows it in its own way. */
    question: string;
    confirm(): void;
    cancel(): void;
  }
  let { question, confirm, cancel }: Props = $props();

  function onkeydown(event: KeyboardEvent) {
    if (!isBoardKey(event)) return;
    if (event.key === "Escape") cancel();
    else if (event.key === "Enter" && !(event.target as Element).closest("button, a")) confirm();
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label={question} {@attach guard}>
  <button class="button" onclick={cancel}>{words.cancel}</button>
  <button class="button primary" onclick={confirm} {@attach takeFocus(true)}>{words.confirm}</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
  }
  .button {
    height: var(--tap);
    padding: 0 10px;
    letter-spacing: 0.04em;
  }
</style>
