<!-- One part of a dossier: what it rests on, the habits that stand out, a drawing, and some counts. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { shareOf, type Rate } from "./rate";
  import words from "messages:app/habits";

  interface Props {
    title: string;
    basis: string;
    /** The most telling first: only two are shown. */
    claims: (string | false | null)[];
    /** What to say when there is no claim. */
    otherwise: string;
    rates: [label: string, rate: Rate][];
    children: Snippet;
  }
  let { title, basis, claims, otherwise, rates, children }: Props = $props();

  const said = $derived(claims.filter(Boolean).slice(0, 2));
  const counted = $derived(rates.filter(([, rate]) => rate.of));
</script>

<section aria-label={title}>
  <div class="spread">
    <h3 class="caps gold">{title}</h3>
    <small class="soft">{basis}</small>
  </div>
  {#each said as claim (claim)}
    <p class="claim">{claim}</p>
  {:else}
    <p class="soft">{otherwise}</p>
  {/each}
  {@render children()}
  {#each counted as [label, rate] (label)}
    <p class={["rate", { habit: rate.lean }]}>
      <span>{label}</span>
      <b>{words.count({ times: rate.times, of: rate.of })}</b>
      <span class="sr-only">{words.byChance({ share: rate.chance })}</span>
      <span class="bar" style:--share="{shareOf(rate) * 100}%" style:--chance="{rate.chance * 100}%"></span>
    </p>
  {/each}
  {#if counted.length}<small class="soft" aria-hidden="true">{words.key}</small>{/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--s2);
    font-size: var(--size-s);
  }
  h3 {
    margin: 0;
  }
  .claim {
    color: var(--gold-light);
    font-size: var(--size-m);
  }
  .rate {
    --fill: var(--edge);
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px var(--s2);
  }
  .habit {
    --fill: var(--gold);
  }
  .bar {
    position: relative;
    grid-column: 1 / -1;
    height: 6px;
    forced-color-adjust: none;
    background: linear-gradient(90deg, var(--fill) var(--share), var(--night) 0);
  }
  .bar::after {
    content: "";
    position: absolute;
    inset: -2px auto -2px var(--chance);
    border-left: 2px solid var(--text);
  }
</style>
