<!-- The attack in question, or else what a newcomer needs to know just now. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import type { Perspective } from "../../../kit/contract";
  import Hint from "../../../kit/Hint.svelte";
  import type { Attack } from "../types";
  import type { Prompt } from "../wire";
  import AttackSummary from "./AttackSummary.svelte";

  interface Props {
    preview: Attack | null | undefined;
    made: Attack | null;
    asked: Prompt["kind"] | undefined;
    perspective: Perspective;
    roomy: boolean;
  }
  let { preview, made, asked, perspective, roomy }: Props = $props();

  const attack = $derived(preview ?? made);
</script>

<div class={["info", { roomy }]}>
  {#if attack}
    <AttackSummary {attack} made={!preview} {perspective} {roomy} />
  {:else}
    {#if roomy}
      <h2 class="caps">{words.goal.title}</h2>
      <p class={["goal", { hinted: asked === "move" }]}>{words.goal.text}</p>
      <div class="soft help">
        <p>{words.goal.attacks}</p>
        <p>{words.goal.values}</p>
      </div>
    {/if}
    {#if asked === "move" || asked === "place"}<Hint id="strategery.{asked}" text={words.hint[asked]} />{/if}
  {/if}
</div>

<style>
  /* Its room is kept, so that the board never changes size under a finger. */
  .info {
    display: grid;
    align-content: center;
    min-height: 2.875rem;
  }
  .info > :global([role="note"]) {
    margin-inline: auto;
  }
  .goal {
    margin-bottom: var(--s2);
    font-weight: 600;
  }
  .help {
    display: grid;
    gap: var(--s2);
    font-size: var(--size-s);
  }
  .roomy :global([role="note"] svg),
  .hinted:has(~ :global([role="note"])),
  .help:has(+ :global([role="note"])) {
    display: none;
  }
</style>
