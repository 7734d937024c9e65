<script lang="ts">
  import text from "messages:yukatan_jack/rules";
  import Art from "../../../kit/Art.svelte";
  import "../art/board-symbols";
  import CardFace from "../art/CardFace.svelte";
  import Pin from "../path/Pin.svelte";
  import ThrowingRange from "../throw/ThrowingRange.svelte";
  import { SUITS, type Missile, type Suit } from "../types";

  const EXAMPLE = [..."DSDCDSHDCSCH"] as Suit[];
  const HOPS: Record<number, number> = { 1: 1, 3: 2, 5: 2, 8: 3, 12: 4 };
  const MISSILES: Missile[] = ["card", "boulder"];

  let missile = $state<Missile | null>(null);
</script>

<div class="rules" translate="yes">
  <div class="lead">
    <Art name="jack" width="80" height="110" />
    <p>{text.lead}</p>
  </div>

  <h3>{text.match.title}</h3>
  <p>{text.match.text}</p>

  <h3>{text.run.title}</h3>
  <ol class="listed">
    {#each Object.values(text.run.steps) as step (step.name)}<li><b>{step.name}</b> {step.text}</li>{/each}
  </ol>
  <p>{text.run.repeat}</p>
  <figure>
    <div class="example" aria-hidden="true">
      {#each EXAMPLE as suit, index (index)}
        <div>
          {#if HOPS[index + 1]}<Pin steps={HOPS[index + 1]} lit pointing />{/if}
          <CardFace {suit} />
          {index + 1}
        </div>
      {/each}
    </div>
    <figcaption class="soft">{text.run.example}</figcaption>
  </figure>

  <h3>{text.cards.title}</h3>
  <ul class="suits">
    {#each SUITS as suit (suit)}
      <li>
        <CardFace {suit} named />
        <p><b>{text.cards[suit].name}</b><br />{text.cards[suit].text}</p>
      </li>
    {/each}
  </ul>

  <h3>{text.throw.title}</h3>
  <p>{text.throw.text}</p>
  <div class="ranges">
    {#each MISSILES as one (one)}
      <button
        class={["button", { primary: missile === one }]}
        aria-pressed={missile === one}
        onclick={() => (missile = missile === one ? null : one)}
      >
        {text.throw.open[one]}
      </button>
    {/each}
  </div>
  {#if missile}
    {#key missile}<ThrowingRange {missile} />{/key}
  {/if}

  <h3>{text.options.title}</h3>
  {#each Object.values(text.options.items) as item (item.name)}<p><b>{item.name}</b> {item.text}</p>{/each}

  <h3>{text.house.title}</h3>
  <p>{text.house.text}</p>

  <h3>{text.keys.title}</h3>
  <p>{text.keys.taps}</p>
  <p>{text.keys.text}</p>
  <p>{text.keys.confirm}</p>

  <h3>{text.rulings.title}</h3>
  <p>{text.rulings.lead}</p>
  <ul class="listed">
    {#each Object.values(text.rulings.items) as item (item)}<li>{item}</li>{/each}
  </ul>

  <p class="credit soft">
    {text.credit}
    <a href="https://spoiledflushgames.com/yukatan-jack-crypt-ra" target="_blank" rel="noreferrer">
      {text.creditLink}
    </a>
  </p>
</div>

<style>
  .rules {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
    line-height: 1.45;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-top: var(--s3);
    color: var(--gold);
    font: var(--size-l) var(--font-display);
  }
  .lead,
  .suits li {
    display: flex;
    align-items: center;
    gap: var(--s4);
  }
  .lead p {
    font-size: 1.0625rem;
  }
  .listed {
    display: grid;
    gap: 6px;
    padding-left: 1.4em;
    list-style: revert;
  }
  .listed ::marker {
    color: var(--gold);
  }
  figure {
    container-type: inline-size;
  }
  .example {
    --w: 7.1cqw;
    --pin: clamp(22px, 4.6cqw, 32px);
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    margin-bottom: 6px;
    padding: var(--s2) 0 var(--s1);
    border-block: 1px solid var(--gold-deep);
    background: var(--umber);
    color: var(--sand);
    font-size: var(--size-xs);
  }
  .example div {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 5px;
    width: var(--w);
  }
  .suits {
    --w: 64px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--s4);
  }
  .ranges {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  .ranges .button {
    flex: 1 12em;
    height: auto;
    min-height: 48px;
    padding: var(--s1) var(--s2);
    white-space: normal;
    letter-spacing: 0.05em;
  }
  .credit {
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
</style>
