<!-- The step on show in words, with the review's verdict on it. -->
<script lang="ts">
  import type { AnyShapes } from "../games";
  import type { Verdict } from "../net/wire";
  import type { Cast, GameTable, Seat } from "../table/contract";
  import { words } from "./words";

  interface Props {
    title: string;
    lines: string[];
    actor: Seat | null;
    verdict: Verdict | undefined;
    cast: Cast;
    Review: GameTable<AnyShapes>["Review"];
  }
  let { title, lines, actor, verdict, cast, Review }: Props = $props();

  const LEAST_LOSS = 0.01;
</script>

<section class="typed" data-moment>
  <div role="status">
    <h2 class="caps gold">{title}</h2>
    <p>{lines.join(" ")}</p>
  </div>
  {#if verdict && actor !== null && verdict.loss >= LEAST_LOSS}
    <p class="loss">{words.loss(cast.names[actor], verdict.loss)}</p>
  {/if}
  {#if verdict?.note}
    <div data-note><Review note={verdict.note} {cast} /></div>
  {/if}
</section>

<style>
  /* Most steps fit in this, so that what lies below holds still. */
  section {
    min-height: 11.5rem;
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
