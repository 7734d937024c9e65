<!-- Jack's five movement cards, each with the space that it would take him to. -->
<script lang="ts">
  import words from "messages:yukatan_jack/table";
  import Art from "../../../kit/Art.svelte";
  import { isRed } from "../../../kit/cards";
  import { tap } from "../../../kit/drag";
  import { takeFocus } from "../../../kit/focus";
  import { guard } from "../../../kit/guard";
  import type { Input } from "../input/input.svelte";
  import type { MovementCard, View } from "../wire";

  interface Props {
    view: View;
    /** The steps that may be played now. */
    steps: number[];
    suggested: number | null;
    mine: boolean;
    input: Input;
    onmove(steps: number): void;
  }
  let { view, steps, suggested, mine, input, onmove }: Props = $props();

  const { hand, why } = words;
  const playable = (card: MovementCard) => !card.played && steps.includes(card.steps);
  const first = $derived(view.cards.find(playable)?.card);
  const suggestedCard = $derived(view.cards.find((card) => !card.played && card.steps === suggested));
  const buttons: HTMLButtonElement[] = $state([]);

  function label({ played, steps, lands }: MovementCard): string {
    if (played) return hand.cardPlayed({ steps });
    if (!lands) return hand.card({ steps });
    const { suit } = view.path[lands - 1];
    const move = { steps, space: lands };
    return suit ? hand.cardTo({ ...move, card: words.cardAfterColon[suit] }) : hand.cardToUnknown(move);
  }

  function press(card: MovementCard) {
    if (playable(card)) onmove(card.steps);
    else input.reason = card.played ? why.played : mine ? why.notNow : why.notJack;
  }

  function onkeydown(event: KeyboardEvent, index: number) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    const held = [...view.cards.keys()].filter((other) => !view.cards[other].played);
    buttons[(way > 0 ? held.find((i) => i > index) : held.findLast((i) => i < index)) ?? index].focus();
  }

  const point = (card?: MovementCard) => (input.pointed = card && !card.played ? card.steps : null);
  const unpoint = () => buttons.includes(document.activeElement as HTMLButtonElement) || point();
</script>

<div class="hand" role="group" aria-label={hand.name} {@attach guard}>
  {#each view.cards as card, index (card.card)}
    {const tag = $derived(
      card.played ? hand.playedTag : card.lands ? hand.toSpaceTag({ space: card.lands }) : "",
    )}
    <button
      class={{
        red: isRed(card.card),
        played: card.played,
        playable: playable(card),
        suggested: card === suggestedCard,
      }}
      bind:this={buttons[index]}
      data-steps={card.steps}
      aria-disabled={!playable(card)}
      tabindex={card.played ? -1 : 0}
      onclick={() => press(card)}
      onkeydown={(event) => onkeydown(event, index)}
      onpointerenter={() => point(card)}
      onpointerleave={() => point()}
      onfocus={(event) => event.currentTarget.matches(":focus-visible") && point(card)}
      onblur={({ currentTarget }) => queueMicrotask(() => currentTarget.isConnected && unpoint())}
      {@attach mine && tap}
      {@attach takeFocus(card.card === first)}
    >
      <span class="suit"><Art name="pip-{card.card[1]}" width="100%" height="100%" /></span>
      <span class="sr-only">{label(card)}</span>
      <span class="steps" aria-hidden="true">{card.steps}</span>
      <span class="to" aria-hidden="true" style:--letters={tag.length}>{tag}</span>
    </button>
  {/each}
</div>

<style>
  .hand {
    --w: min(17.6cqw, 100cqh / 1.46, 8.5em);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--w) * 0.11);
    height: 100%;
  }
  button {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: max(var(--w), var(--tap));
    height: calc(var(--w) * 1.4);
    border-radius: calc(var(--w) * 0.09);
    background: var(--ivory);
    color: var(--ink);
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 14px #ffcd5a66;
    line-height: 1;
    transition:
      translate var(--t-tap) var(--ease),
      box-shadow var(--t-tap);
  }
  button:not(.played) {
    forced-color-adjust: none;
  }
  .red {
    color: var(--pip-red);
  }
  button:where(:not(.playable)) {
    background: var(--ivory-shade);
    box-shadow: var(--shadow);
    scale: 0.94;
    cursor: default;
  }
  .red:not(.playable):not(.played) {
    color: #921511;
  }
  .playable:focus-visible {
    translate: 0 -8%;
  }
  @media (hover: hover) {
    .playable:hover {
      box-shadow: var(--glow);
      translate: 0 -8%;
    }
  }
  .suggested:not(:focus-visible) {
    outline: 4px solid var(--suggested);
    outline-offset: 1px;
  }
  .suit {
    position: absolute;
    top: 6%;
    left: 9%;
    width: calc(var(--w) * 0.17);
    height: calc(var(--w) * 0.17);
  }
  .steps {
    display: grid;
    place-items: center;
    width: calc(var(--w) * 0.66);
    height: calc(var(--w) * 0.66);
    margin: calc(var(--w) * 0.14) 0 calc(var(--w) * 0.1);
    border: 3px double var(--gold-deep);
    border-radius: 50%;
    font-size: calc(var(--w) * 0.44);
    font-weight: 600;
  }
  .to {
    height: calc(var(--w) * 0.07 + 8px);
    color: var(--ink);
    font-size: min(var(--w) * 0.07 + 8px, var(--w) * 1.4 / var(--letters));
    font-weight: 600;
    letter-spacing: 0.04em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .played {
    border: 1px dashed var(--edge);
    background: none;
    box-shadow: none;
    color: var(--text-soft);
  }
  .played .steps {
    border: 0;
  }
  .played .to {
    color: inherit;
  }
</style>
