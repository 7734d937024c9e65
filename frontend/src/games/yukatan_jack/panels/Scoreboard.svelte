<!-- Both players, their runs and their totals. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import words from "messages:yukatan_jack/table";
  import Art from "../../../kit/Art.svelte";
  import type { Perspective, Seat } from "../../../kit/contract";
  import { other } from "../../../kit/seats";
  import { inTiebreak } from "../board/status";
  import type { View } from "../wire";

  interface Props {
    view: View;
    perspective: Perspective;
    badge: Snippet<[Seat]>;
    compact: boolean;
    headStart?: number[];
  }
  let { view, perspective, badge, compact, headStart }: Props = $props();

  const { scoreboard } = words;
  const cells = $derived(compact ? 3 : 4);
  const seats = $derived([perspective.near, other(perspective.near)]);

  /** The numbers of a seat's runs as Jack. */
  function runsOf(seat: Seat): number[] {
    const all = Array.from({ length: view.total_runs }, (_, index) => index + 1);
    return all.filter((run) => ((run - view.run) % 2 === 0) === (seat === view.jack));
  }
</script>

{#snippet cell(number: number, earlier: boolean)}
  {const run = $derived(view.runs[number - 1])}
  {const now = $derived(!run && number === view.run && view.phase !== "over")}
  <li class={{ now, extra: number > 6, "sr-only": earlier }}>
    <span class="sr-only">
      {#if run}
        {run.survived
          ? scoreboard.runScore({ run: number, diamonds: run.score })
          : scoreboard.runDied({ run: number })}
      {:else}
        {now ? scoreboard.runNow({ run: number }) : scoreboard.runLater({ run: number })}
      {/if}
    </span>
    {#if run?.survived}
      <span aria-hidden="true">{run.score}</span>
    {:else if run || now}
      <Art name={run ? "skull" : "hat"} width="66%" height="66%" />
    {/if}
  </li>
{/snippet}

<section class={["scoreboard", { compact, panel: !compact }]}>
  <h3 class={compact ? "sr-only" : "caps"}>
    {inTiebreak(view)
      ? scoreboard.tiebreak({ run: view.run })
      : scoreboard.run({ run: view.run, total: view.total_runs })}
  </h3>
  {#each seats as seat (seat)}
    {const runs = $derived(runsOf(seat))}
    {const jack = $derived(seat === view.jack)}
    <!-- Runs that don't fit share the first cell, so that the cells still add up to the total. -->
    {const earlier = $derived(runs.length > cells ? runs.slice(0, 1 - cells) : [])}
    <div class={["seat", { turn: seat === view.turn }]}>
      <span class="avatar"><Art name={jack ? "hat" : "eye"} width="64%" height="64%" /></span>
      <span class="name">
        <b><bdi>{seat === perspective.you ? scoreboard.you : perspective.names[seat]}</bdi></b>{@render badge(
          seat,
        )}{#if headStart?.[seat]}<small class="head-start" title={scoreboard.headStart}>
            +{headStart[seat]}
          </small>{/if}
      </span>
      <span class={["role", compact ? "sr-only" : "caps soft"]}>
        {jack ? scoreboard.jack : scoreboard.crypt}
      </span>
      <ol>
        {#if earlier.length}
          <li class="earlier" aria-hidden="true" title={scoreboard.earlier({ runs: earlier.length })}>
            {earlier.reduce((sum, number) => sum + view.runs[number - 1].score, 0)}
          </li>
        {/if}
        {#each runs as number, index (number)}
          {@render cell(number, index < earlier.length)}
        {/each}
      </ol>
      <span class="total" role="img" aria-label={scoreboard.total({ diamonds: view.scores[seat] })}>
        <Art name="gem" width="0.75em" height="0.75em" />
        {#key view.scores[seat]}<b data-total={seat}>{view.scores[seat]}</b>{/key}
      </span>
    </div>
  {/each}
</section>

<style>
  .head-start {
    flex: none;
    color: var(--jade);
    font: 600 12px var(--font-ui);
  }
  .scoreboard {
    --clock-size: 0.95em;
    display: grid;
    align-content: space-between;
    min-width: 0;
  }
  .panel {
    padding: 0.8em 1em;
  }
  .panel h3 {
    margin: 0;
    font-size: 0.75em;
  }
  .seat {
    display: grid;
    grid-template: "avatar name name total" auto "avatar role runs total" auto / auto 1fr auto auto;
    align-items: center;
    gap: 2px 0.5em;
    min-width: 0;
  }
  .avatar {
    grid-area: avatar;
    width: 2.5em;
    height: 2.5em;
  }
  .turn .avatar {
    background: var(--gold);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    .turn .avatar {
      outline: 3px solid Highlight;
    }
  }
  .name {
    display: flex;
    grid-area: name;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .name b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .role {
    font-size: 0.75em;
    grid-area: role;
    overflow: hidden;
    letter-spacing: 0.08em;
    white-space: nowrap;
  }
  /* Where the word does not fit, it wraps out of sight whole. The avatar tells the role too. */
  .role.caps {
    display: flex;
    flex-wrap: wrap;
    height: 1.2em;
  }
  .role.caps::before {
    content: "";
    width: 1px;
    height: 100%;
  }
  ol {
    display: flex;
    grid-area: runs;
    gap: 3px;
  }
  li:not(.sr-only) {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 1px solid var(--line);
    background: var(--night);
    font-weight: 600;
    line-height: 1;
  }
  li.earlier {
    border-style: double;
    border-width: 1px 1px 1px 4px;
  }
  li.extra {
    border-radius: 50%;
  }
  li.now {
    border-color: var(--gold);
    color: var(--gold);
  }
  .total {
    display: flex;
    grid-area: total;
    align-items: center;
    gap: 3px;
    padding-left: 0.15em;
    font-size: 1.75em;
  }
  .total b {
    animation: pop var(--t-flip) var(--ease-land);
  }
  .compact {
    --clock-size: 1.1em;
    grid-template-columns: 1fr 1fr;
    align-content: center;
    font-size: 0.85em;
  }
  .compact .seat {
    grid-template: "name name name" auto "avatar runs total" auto / auto 1fr auto;
    gap: 1px 5px;
    padding: 3px min(10px, 1.8cqw);
  }
  .compact .seat + .seat {
    border-left: 1px solid var(--line);
  }
  .compact .total {
    font-size: 1.6em;
    line-height: 1;
  }
  .compact .avatar {
    width: 1.6em;
    height: 1.6em;
  }
  @keyframes pop {
    from {
      scale: 2;
    }
  }
</style>
