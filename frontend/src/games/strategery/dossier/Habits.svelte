<script lang="ts">
  import words from "messages:strategery/dossier";
  import { shareOf } from "../../../kit/dossier/rate";
  import Section from "../../../kit/dossier/Section.svelte";
  import type { Habits } from "../wire";

  let { habits, mine }: { habits: Habits; mine: boolean } = $props();

  const FILES = "abcde";
  /** With fewer, not even doing the same every time is proof. */
  const ENOUGH = { rows: 5, chances: 7 };

  const { rows, places, trades } = $derived(habits);
</script>

<Section
  title={words.row}
  basis={words.rows({ count: rows })}
  claims={places.flatMap(({ card, files }) =>
    files.map(
      ({ lean, times, of }, file) =>
        lean === "more" && words.laid[card]({ you: mine, file: FILES[file], times, rows: of }),
    ),
  )}
  otherwise={rows === 0 ? words.noRows : rows < ENOUGH.rows ? words.tooFewRows : words.nothing}
  rates={[]}
>
  {#if rows}
    <table aria-label={words.places}>
      <thead>
        <tr>
          <td></td>
          {#each FILES as file (file)}<th scope="col">{file}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each places as { card, files } (card)}
          <tr>
            <th scope="row">{words.cards[card]}</th>
            {#each files as rate, file (file)}
              <td class={["square", { marked: rate.lean === "more" }]} style:--share="{shareOf(rate) * 100}%">
                {rate.times || ""}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Section>

<Section
  title={words.trading}
  basis={words.chances({ count: trades.of })}
  claims={[trades.lean && words.trader[trades.lean]({ you: mine })]}
  otherwise={trades.of < ENOUGH.chances ? words.tooFewChances : words.nothing}
  rates={[[words.trades, trades]]}
>
  <small class="soft">{words.trade}</small>
</Section>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
  }
  th {
    color: var(--text-soft);
    font-weight: 400;
    text-align: center;
  }
  th[scope="row"] {
    text-align: left;
  }
  .square {
    width: 15%;
    height: 38px;
    background: linear-gradient(0deg, #7d5c0c var(--share), #12563e 0);
    font-weight: 600;
    text-align: center;
    forced-color-adjust: none;
  }
  .marked {
    outline: 2px solid var(--gold-light);
    outline-offset: -1px;
  }
</style>
