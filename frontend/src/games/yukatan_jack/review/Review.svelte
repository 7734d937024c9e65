<script lang="ts">
  import words from "messages:yukatan_jack/review";
  import type { NoteProps } from "../../../kit/contract";
  import { GAP, number } from "../../../kit/format";
  import { listSpaces } from "../path/list-spaces";
  import type { Jack } from "../types";
  import type { MoveNote, Note } from "../wire";

  let { note, choice, perspective }: NoteProps<Jack> = $props();

  const PARTS = ["play", "guess", "luck"] as const;

  const diamonds = (count: number, signDisplay?: "exceptZero") =>
    number(count, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay }).replace("-", "−");

  function describeWhy(why: NonNullable<MoveNote["why"]>): string {
    if (why.kind === "more_diamonds") return words.why.more_diamonds(why);
    if (why.kind !== "suits_score") return words.why[why.kind](why);
    if (!why.lead) return words.why.level;
    return (why.lead > 0 ? words.why.ahead : words.why.behind)({ diamonds: Math.abs(why.lead) });
  }

  /** The reason, and then what Jack could expect of it. */
  function describeCrypt(crypt: NonNullable<Note["crypt"]>): [string, string] {
    if (crypt.kind === "throw")
      return [
        words.crypt.aim(crypt.prompt.best),
        words.crypt.kills({ kills: crypt.kills, best: crypt.best_kills }),
      ];
    const worths = words.crypt.worths(crypt);
    if (crypt.kind === "arrange")
      return [words.crypt.path({ ...crypt.route, ...listSpaces(crypt.route.landed) }), worths];
    const better = words.crypt.show(listSpaces(crypt.better));
    return [words.crypt[crypt.why](listSpaces(crypt.spaces)) + GAP + better, worths];
  }
</script>

<div class="review">
  {#if note.crypt && choice}
    {const [reason, cost] = $derived(describeCrypt(note.crypt))}
    <p><b>{reason}</b>{GAP}{cost}</p>
  {/if}
  {#if note.move && (choice || !note.move.why)}
    {const { choices, played, best, jack, why, mattered } = $derived(note.move)}
    {const most = $derived(Math.max(...choices.map((each) => each.worth)))}
    {const landing = $derived(choices.find((each) => each.steps === best)?.space ?? 0)}
    <p>
      {#if why}<b>{words.better({ steps: best, space: landing })}</b>{GAP}{describeWhy(why)}{:else}{mattered
          ? words.right
          : words.noMatter}{/if}
    </p>
    <table>
      <caption>{words.move({ name: perspective.names[jack] })}</caption>
      <tbody>
        {#each choices as { steps, space, worth } (steps)}
          <tr>
            <th scope="row">{words.choice({ steps, space })}</th>
            <td class="chart">
              <span
                class={["bar", { best: steps === best && mattered }]}
                style:width="{(worth / (most || 1)) * 100}%"
              ></span>
            </td>
            <td class="figure">{diamonds(worth)}</td>
            <td class="caps gold">{steps === played ? words.played : steps === best ? words.best : ""}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if note.run && !choice}
    {const run = $derived(note.run)}
    <table>
      <caption>{words.run({ run: run.run, name: perspective.names[run.jack] })}</caption>
      <tbody>
        <tr><th scope="row">{words.expected}</th><td class="figure">{diamonds(run.expected)}</td></tr>
        {#each PARTS as part (part)}
          <tr>
            <th scope="row">{words[part]}</th><td class="figure">{diamonds(run[part], "exceptZero")}</td>
          </tr>
        {/each}
        <tr class="sum">
          <th scope="row">{words.score}</th><td class="figure">{diamonds(run.score)}</td>
        </tr>
      </tbody>
    </table>
    <p>{words.route({ ...run.best, ...listSpaces(run.best.landed) })}</p>
  {/if}
</div>

<style>
  .review {
    display: grid;
    gap: var(--s2);
    font-size: var(--size-s);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  caption {
    padding-bottom: var(--s1);
    font-weight: 600;
    text-align: left;
    overflow-wrap: anywhere;
  }
  th {
    padding: 2px 0;
    color: var(--text-soft);
    font-weight: 400;
    text-align: left;
  }
  tr:has(.chart) th {
    white-space: nowrap;
  }
  td {
    padding-left: var(--s2);
  }
  .chart {
    width: 100%;
  }
  .bar {
    display: block;
    min-width: 2px;
    height: 10px;
    background: var(--edge);
    forced-color-adjust: none;
  }
  .best {
    background: var(--jade);
  }
  .figure {
    font-weight: 600;
    text-align: right;
  }
  .caps {
    letter-spacing: 0.04em;
  }
  .sum {
    border-top: 1px solid var(--line);
  }
</style>
