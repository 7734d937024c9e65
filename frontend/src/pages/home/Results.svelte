<!-- My record against each opponent, which opens on our latest matches. -->
<script lang="ts">
  import { findGame } from "../../games";
  import type { PastMatch, Rivalry } from "../../api/wire";
  import { words as shared } from "../../common/words";
  import DossierButton from "./DossierButton.svelte";
  import { describeOutcome } from "./outcome";
  import { words } from "./words";

  let { rivalries }: { rivalries: Rivalry[] } = $props();

  const describe = ({ result, seat, game, ended_at }: PastMatch) =>
    words.pastMatch(
      describeOutcome(result, seat),
      findGame(game)?.words.name ?? game,
      shared.ago(Date.now() / 1000 - ended_at),
    );
</script>

<section class="panel" aria-label={words.yourResults}>
  <h2 class="caps">{words.yourResults}</h2>
  <div class="rivals">
    {#each rivalries as rivalry (rivalry.opponent.id)}
      <details>
        <summary class="typed">
          <b><bdi>{shared.opponent(rivalry.opponent)}</bdi></b>
          <small class="soft">{words.tally(rivalry)}</small>
        </summary>
        <DossierButton opponent={rivalry.opponent} />
        <ul>
          {#each rivalry.matches as match (match.id)}
            <li><a class="text-button" href="m/{match.id}">{describe(match)}</a></li>
          {/each}
        </ul>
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
  ul {
    padding-left: var(--s4);
  }
</style>
