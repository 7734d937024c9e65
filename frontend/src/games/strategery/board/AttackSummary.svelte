<!-- An attack with its reason: the one being previewed, or else the last one made. -->
<script lang="ts">
  import words from "messages:strategery/table";
  import type { Perspective } from "../../../kit/contract";
  import Piece from "../art/Piece.svelte";
  import OutcomeLabel from "../art/OutcomeLabel.svelte";
  import type { Attack } from "../types";
  import { describeAttack, describePreview } from "../describe";

  let {
    attack,
    made,
    perspective,
    roomy,
  }: { attack: Attack; made: boolean; perspective: Perspective; roomy: boolean } = $props();

  const reason = $derived(made ? describeAttack(attack, perspective) : describePreview(attack));
</script>

<div class={["summary", { roomy }]}>
  {#if roomy}<h2 class="caps">{made ? words.lastAttack : words.ifYouAttack}</h2>{/if}
  <div class="pieces" aria-hidden="true">
    <Piece piece={attack.attacker} near={perspective.near} />
    {#if roomy}<span class="gold">{words.versus}</span>{/if}
    <Piece piece={attack.defender} near={perspective.near} />
  </div>
  {#if roomy}<OutcomeLabel outcome={attack.outcome} attacker={attack.attacker.card} />{/if}
  <p data-reason>{reason}</p>
</div>

<style>
  .summary {
    --u: 0.34px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s3);
    font-size: var(--size-s);
    line-height: 1.2;
  }
  .pieces {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }
  .summary:not(.roomy) :global(:is(.value, .three)) {
    display: none;
  }
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .roomy {
    --u: 0.7px;
    display: block;
  }
  .roomy .pieces {
    justify-content: space-around;
    margin: var(--s3) 0;
  }
  .gold {
    font: var(--size-l) var(--font-display);
  }
  .roomy p {
    margin-top: var(--s2);
    color: var(--text-soft);
  }
</style>
