<!-- Small cards in a row, which overlap when there are many. `--w` is a card's width. -->
<script lang="ts">
  import Card from "../../../kit/Card.svelte";

  let { cards }: { cards: (string | null)[] } = $props();
</script>

<span class={["cards", { up: cards[0] }]} aria-hidden={cards[0] ? undefined : true}>
  {#each cards as card, index (card ?? index)}<span><Card {card} /></span>{/each}
</span>

<style>
  .cards {
    display: flex;
    justify-content: center;
    min-width: 0;
    min-height: calc(var(--w) * 1.4);
  }
  .cards > span {
    flex: 0 1 calc(var(--w) * 0.7);
    min-width: 0;
  }
  .cards > span:last-child {
    flex: none;
  }
  .cards :global(.card) {
    box-shadow: -1px 1px 3px #000a;
  }
  .up {
    flex-wrap: wrap;
    gap: 3px;
  }
  .up > span {
    flex: none;
  }
</style>
