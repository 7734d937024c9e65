<!-- The step on show in words, with the review's verdict on it. -->
<script lang="ts">
  import type { Verdict } from "../../api/wire";
  import type { AnyGameTypes, Perspective, GameUi, Seat } from "../../kit/contract";
  import { words } from "./words";

  interface Props {
    title: string;
    lines: string[];
    actor: Seat | null;
    verdict: Verdict | undefined;
    perspective: Perspective;
    Review: GameUi<AnyGameTypes>["Review"];
  }
  let { title, lines, actor, verdict, perspective, Review }: Props = $props();

  const LEAST_LOSS = 0.01;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section tabindex="0" aria-label={words.thisStep} data-moment>
  <div role="status">
    <h2 class="caps gold">{title}</h2>
    <p>{lines.join(" ")}</p>
  </div>
  {#if verdict && actor !== null && verdict.loss >= LEAST_LOSS}
    <p class="loss">{words.loss(perspective.names[actor], verdict.loss)}</p>
  {/if}
  {#if verdict?.note}
    <div data-note><Review note={verdict.note} {perspective} /></div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--s2);
    min-height: 9.5rem;
    padding: var(--inset);
    overflow-y: auto;
    outline-offset: -3px;
    background: var(--ground);
    overflow-wrap: break-word;
  }
  /* It grows upward from the foot of the column, so that the chart holds still under the pointer. */
  @media (width >= 1000px) {
    section {
      order: 1;
      max-height: 60%;
      border-top: 1px solid var(--gold-deep);
    }
  }
  [role="status"] p {
    margin-top: 6px;
    font-size: var(--size-m);
  }
  .loss {
    padding-left: var(--s2);
    border-left: 3px solid var(--danger);
  }
</style>
