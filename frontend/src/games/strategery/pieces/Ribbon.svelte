<!-- An attack's outcome, told by colour, sign and words at once. -->
<script lang="ts">
  import Art from "../../../table/Art.svelte";
  import { rankLabel } from "../../../table/cards";
  import { words } from "../words";
  import type { Outcome } from "../shapes";

  let { outcome, attacker }: { outcome: Outcome; attacker: string } = $props();
</script>

<span class="ribbon {outcome}">
  <Art name="outcome-{outcome}" />{words.ribbon[outcome](rankLabel(attacker))}
</span>

<style>
  .ribbon {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    height: 1.6em;
    color: var(--ink);
    font-weight: 700;
    white-space: nowrap;
  }
  .ribbon :global(svg) {
    width: 0.9em;
    height: 0.9em;
  }
  .wins {
    background: #9bf0ae;
  }
  .loses {
    background: #ff9788;
  }
  .both {
    background: #ffd970;
  }
</style>
