<!-- The attack in question, or else what a newcomer needs to know just now. -->
<script lang="ts">
  import type { Cast } from "../../../table/contract";
  import Hint from "../../../table/Hint.svelte";
  import type { Duel } from "../shapes";
  import type { Prompt } from "../wire";
  import { words } from "../words";
  import Verdict from "./Verdict.svelte";

  interface Props {
    weighed: Duel | null | undefined;
    made: Duel | null;
    asked: Prompt["kind"] | undefined;
    cast: Cast;
    roomy: boolean;
  }
  let { weighed, made, asked, cast, roomy }: Props = $props();

  const duel = $derived(weighed ?? made);
</script>

<div class={["news", { roomy }]}>
  {#if duel}
    <Verdict {duel} made={!weighed} {cast} {roomy} />
  {:else}
    {#if roomy}
      <h2 class="caps">{words.goal}</h2>
      <p class={["goal", { hinted: asked === "move" }]}>{words.goalHelp}</p>
      <div class="soft help">
        <p>{words.attacksHelp}</p>
        <p>{words.values}</p>
      </div>
    {/if}
    {#if asked === "move" || asked === "place"}<Hint id="strategery.{asked}" text={words.hint[asked]} />{/if}
  {/if}
</div>

<style>
  /* Its room is kept, so that the board never changes size under a finger. */
  .news {
    display: grid;
    align-content: center;
    min-height: 46px;
  }
  .news > :global([role="note"]) {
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
