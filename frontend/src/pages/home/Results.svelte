<!-- My record against each opponent, which opens on our latest matches. -->
<script lang="ts">
  import type { Rivalry } from "../../api/wire";
  import DossierButton from "./DossierButton.svelte";
  import type { NameOf } from "./opponent-names";
  import PastMatches from "./PastMatches.svelte";
  import words from "messages:home/page";

  let { rivalries, nameOf }: { rivalries: Rivalry[]; nameOf: NameOf } = $props();
</script>

<section class="panel" aria-label={words.yourResults}>
  <h2 class="caps">{words.yourResults}</h2>
  <div class="rivals">
    {#each rivalries as rivalry (rivalry.opponent.id)}
      <details>
        <summary class="typed">
          <b><bdi>{nameOf(rivalry.opponent)}</bdi></b>
          <small class="soft">{words.tally(rivalry)}</small>
        </summary>
        <DossierButton opponent={rivalry.opponent} />
        <PastMatches {rivalry} />
      </details>
    {/each}
  </div>
  <DossierButton />
</section>

<style>
  .rivals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 0 var(--s5);
  }
  summary {
    padding: var(--s3) 0;
    cursor: pointer;
  }
  summary::marker {
    color: var(--gold);
  }
  b {
    margin: 0 var(--s2) 0 var(--s1);
  }
</style>
