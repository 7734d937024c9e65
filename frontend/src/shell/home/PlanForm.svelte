<!-- Sets up a table, for a friend or against the computer. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { AnyShapes } from "../../games";
  import type { GameEntry } from "../../table/contract";
  import { Errand } from "../errand.svelte";
  import Loading from "../parts/Loading.svelte";
  import NameField from "../parts/NameField.svelte";
  import Problem from "../parts/Problem.svelte";
  import { name } from "../player";
  import { words as shared } from "../words";
  import Choice from "./Choice.svelte";
  import ClockField from "./ClockField.svelte";
  import { lastPlan, openTable, type Plan, withDefaults } from "./plans";
  import { words } from "./words";

  let { game, computer }: { game: GameEntry<AnyShapes>; computer: boolean } = $props();

  const errand = new Errand();
  const nameless = !name.current;
  let plan = $state<Plan>();

  const load = () => errand.run(async () => (plan = await withDefaults(lastPlan(game.key, computer))));
  onMount(load);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    errand.run(() => openTable($state.snapshot(plan) as Plan));
  }
</script>

{#if plan}
  <form class="stack" onsubmit={submit}>
    {#if plan.bot}
      <Choice
        legend={words.level}
        labels={shared.levels}
        meanings={words.levelMeaning}
        bind:value={plan.bot}
      />
    {:else if nameless}
      <NameField />
    {/if}
    <game.OptionsForm bind:options={plan.options} />
    {#if !computer}
      <!-- A clock that suits one pace makes no sense at the other. -->
      <Choice
        legend={words.pace}
        labels={words.paces}
        meanings={words.paceMeaning}
        bind:value={() => plan!.pace, (pace) => Object.assign(plan!, { pace, clock: null })}
      />
    {/if}
    <ClockField pace={plan.pace} bind:clock={plan.clock} />
    <div class="finish stack">
      <Problem text={errand.problem} />
      <button class="button primary" aria-busy={errand.busy}>{computer ? words.start : words.getLink}</button>
    </div>
  </form>
{:else if errand.problem}
  <div class="stack">
    <Problem text={errand.problem} />
    <button class="button" onclick={load}>{shared.tryAgain}</button>
  </div>
{:else}
  <Loading />
{/if}

<style>
  form {
    gap: var(--s4);
  }
  /* The defaults are fine, so the way on is in sight however long the options are. */
  .finish {
    position: sticky;
    bottom: calc(-1 * var(--s4));
    margin: 0 calc(-1 * var(--s4)) calc(-1 * var(--s4));
    padding: var(--s3) var(--s4);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  form :global(:is(input, select)) {
    scroll-margin-bottom: 96px;
  }
</style>
