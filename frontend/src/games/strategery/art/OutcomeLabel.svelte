<!-- An attack's outcome, shown by colour, sign and words at once. -->
<script lang="ts">
  import words from "messages:strategery/outcomeLabel";
  import Art from "../../../kit/Art.svelte";
  import { rankLabel } from "../../../kit/cards";
  import type { Outcome } from "../types";

  let { outcome, attacker }: { outcome: Outcome; attacker: string } = $props();

  const label = $derived(
    outcome === "both" ? words.both : words[outcome]({ rankLetter: rankLabel(attacker) }),
  );
</script>

<span class="outcome-label {outcome}" style:--letters={label.length}>
  <Art name="outcome-{outcome}" />{label}
</span>

<style>
  .outcome-label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.2em;
    color: var(--ink);
    font-weight: 600;
    line-height: 1.2;
    forced-color-adjust: none;
  }
  .outcome-label :global(svg) {
    width: 0.9em;
    height: 1.6em;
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
