<script lang="ts">
  import type { Perspective } from "../../kit/contract";
  import type { Note } from "./wire";
  import { words } from "./words";

  let { note, perspective }: { note: Note; perspective: Perspective } = $props();

  const text = words.review;
  const PARTS = ["play", "guess", "luck"] as const;
</script>

<div class="review">
  {#if note.move}
    {const { choices, played, best, jack } = $derived(note.move)}
    {const worthOf = $derived(
      (steps: number) => choices.find((choice) => choice.steps === steps)?.worth ?? 0,
    )}
    <table>
      <caption>{text.move(perspective.names[jack])}</caption>
      <tbody>
        {#each choices as { steps, space, worth } (steps)}
          <tr>
            <th scope="row">{text.choice(steps, space)}</th>
            <td class="chart">
              <span
                class={["bar", { best: steps === best }]}
                style:width="{(worth / (worthOf(best) || 1)) * 100}%"
              ></span>
            </td>
            <td class="figure">{text.worth(worth)}</td>
            <td class="caps gold">{steps === played ? text.played : steps === best ? text.best : ""}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p>{played === best ? text.right : text.wrong(best, worthOf(best) - worthOf(played))}</p>
  {/if}
  {#if note.run}
    {const run = $derived(note.run)}
    <table>
      <caption>{text.run(run.run, perspective.names[run.jack])}</caption>
      <tbody>
        <tr><th scope="row">{text.expected}</th><td class="figure">{text.worth(run.expected)}</td></tr>
        {#each PARTS as part (part)}
          <tr><th scope="row">{text[part]}</th><td class="figure">{text.signed(run[part])}</td></tr>
        {/each}
        <tr class="sum"><th scope="row">{text.score}</th><td class="figure">{text.worth(run.score)}</td></tr>
      </tbody>
    </table>
    <p>{text.route(run.best.landed, run.best.diamonds, run.best.survival)}</p>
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
