<!-- A first-time hint. It sits in the flow: its parent decides where. -->
<script lang="ts">
  import Art from "./Art.svelte";
  import { dismissedHints, dismissHint, hintsAreHidden } from "./hints";
  import Translatable from "./Translatable.svelte";
  import words from "messages:app/controls";

  let { id, text }: { id: string; text: string } = $props();

  const hidden = hintsAreHidden();
</script>

{#if !hidden && !dismissedHints.current.includes(id)}
  <div class="hint" role="note">
    <Art name="icon-bulb" width="20" height="20" />
    <p><Translatable {text} /></p>
    <button class="caps" onclick={() => dismissHint(id)}>{words.dismissHint}</button>
  </div>
{/if}

<style>
  .hint {
    display: flex;
    align-items: center;
    gap: var(--s2);
    max-width: 32rem;
    padding-left: 10px;
    border-radius: var(--radius);
    background: var(--ivory);
    color: var(--ink);
    box-shadow: var(--shadow);
    font-size: var(--size-s);
    line-height: 1.2;
    text-align: left;
    pointer-events: auto;
  }
  p {
    flex: 1;
    padding: 6px 0;
  }
  button {
    align-self: stretch;
    min-height: var(--tap);
    padding: 0 var(--s3);
    border-left: 1px solid var(--ivory-shade);
    letter-spacing: 0.06em;
    white-space: nowrap;
  }
</style>
