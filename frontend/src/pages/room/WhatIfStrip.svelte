<!-- The bar of two players' what-if. A player who goes back ends it first, so that nobody is left waiting. -->
<script lang="ts">
  import { untrack } from "svelte";
  import words from "messages:room/table";
  import { guardOffer } from "../../kit/guard";
  import { backToReview } from "./proposals";
  import type { Session } from "./session.svelte";

  let { session, over }: { session: Session; over: boolean } = $props();

  const plays = $derived(session.room.you !== null);
  let leaving = $state(false);

  function leave() {
    if (plays && !leaving) session.resign();
    leaving = true;
  }

  $effect(() => {
    if (leaving && !session.isSending) untrack(() => backToReview(session.room));
  });
</script>

{#if !over}
  <div data-strip>
    <p>{words.practice}</p>
    <button class="button" aria-busy={leaving} onclick={leave} {@attach guardOffer()}>
      {plays ? words.endWhatIf : words.backToReview}
    </button>
  </div>
{/if}
