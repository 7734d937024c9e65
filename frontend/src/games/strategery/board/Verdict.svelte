<!-- An attack with its reason: the one being weighed, or else the last one made. -->
<script lang="ts">
  import type { Cast } from "../../../table/contract";
  import Piece from "../pieces/Piece.svelte";
  import Ribbon from "../pieces/Ribbon.svelte";
  import type { Duel } from "../shapes";
  import { tellDuel, tellOdds } from "../tell";
  import { words } from "../words";

  let { duel, made, cast, roomy }: { duel: Duel; made: boolean; cast: Cast; roomy: boolean } = $props();

  const reason = $derived(made ? tellDuel(duel, cast) : tellOdds(duel));
</script>

<div class={["verdict", { roomy }]}>
  {#if roomy}<h2 class="caps">{made ? words.lastAttack : words.ifYouAttack}</h2>{/if}
  <div class="pieces" aria-hidden="true">
    <Piece piece={duel.attacker} near={cast.near} />
    {#if roomy}<span class="gold">{words.versus}</span>{/if}
    <Piece piece={duel.defender} near={cast.near} />
  </div>
  {#if roomy}<Ribbon outcome={duel.outcome} attacker={duel.attacker.card} />{/if}
  <p data-reason>{reason}</p>
</div>

<style>
  .verdict {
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
  .verdict:not(.roomy) :global(:is(.value, .three)) {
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
