<!-- The bar of a review at the table: whom I follow, a rematch, and the way out. -->
<script lang="ts">
  import words from "messages:room/together";
  import result from "messages:room/result";
  import Art from "../../kit/Art.svelte";
  import type { Perspective } from "../../kit/contract";
  import { guard } from "../../kit/guard";
  import RematchButtons from "./RematchButtons.svelte";
  import type { Reviewing } from "./reviewing.svelte";
  import type { Session } from "./session.svelte";
  import { other } from "../../kit/seats";

  let {
    session,
    reviewing,
    perspective,
  }: { session: Session; reviewing: Reviewing; perspective: Perspective } = $props();

  const { you, names } = $derived(perspective);
  const offer = $derived(session.room.offers.rematch);
  const news = $derived.by(() => {
    if (offer !== null && offer !== you) return result.rematchOffered({ name: names[offer] });
    if (reviewing.alone) return words.alone;
    if (you !== null && !reviewing.has(other(you))) return words.notIn({ name: names[other(you)] });
    const { leader } = reviewing;
    return leader === null || leader === you ? words.youLead : words.leads({ name: names[leader] });
  });
</script>

<div data-strip {@attach guard}>
  <p class="typed" role="status">{news}</p>
  {#if offer === null || offer === you || you === null}
    <button
      class={["button", { primary: reviewing.alone }]}
      onclick={() => (reviewing.alone = !reviewing.alone)}
    >
      {reviewing.alone ? words.comeBack : words.lookAlone}
    </button>
  {/if}
  <RematchButtons {session} />
  <button class="tool" aria-label={words.close} title={words.close} onclick={reviewing.close}>
    <Art name="icon-close" />
  </button>
</div>
