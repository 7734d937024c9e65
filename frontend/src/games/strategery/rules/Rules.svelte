<script lang="ts">
  import words from "messages:strategery/rules";
  import type { Seat } from "../../../kit/contract";
  import Piece from "../art/Piece.svelte";
  import OutcomeLabel from "../art/OutcomeLabel.svelte";
  import type { Attack, Outcome, Rule } from "../types";
  import type { Three } from "../wire";
  import Diagram from "./Diagram.svelte";

  const piece = (owner: Seat, card: string, value: number, threes: Three[] = []) => ({
    owner,
    card,
    value,
    threes,
  });
  const attack = (
    rule: Rule,
    outcome: Outcome,
    mine: [string, number],
    theirs: [string, number],
  ): Attack => ({
    rule,
    outcome,
    attacker: piece(0, ...mine),
    defender: piece(1, ...theirs),
  });

  const SOURCE = "halfbakery.com/idea/Strategery";
  const ROW = [
    piece(0, "9C", 9),
    piece(0, "JD", 11),
    piece(0, "KS", 13),
    piece(0, "2H", 2),
    piece(0, "QC", 12),
  ];
  const MOVEMENTS = [
    { text: words.move.step, piece: piece(0, "7S", 7), picture: "..... .ooo. .oPo. .ooo." },
    { text: words.move.slide, piece: piece(0, "QH", 12), picture: ".o.o. ooo.. oPooo ooo.." },
    { text: words.move.jump, piece: piece(0, "JD", 11), picture: ".o.o. o...o ..P.. o...o" },
  ];
  const ATTACKS = [
    attack("strikes", "wins", ["AC", 1], ["KH", 13]),
    attack("ace_defends", "wins", ["4D", 4], ["AS", 1]),
    attack("slays", "wins", ["2H", 2], ["KS", 13]),
    attack("higher", "loses", ["8C", 8], ["9D", 9]),
    attack("equal", "both", ["7H", 7], ["7S", 7]),
  ];
  const CARRIERS = [
    piece(0, "7S", 10, [{ owner: 0, card: "3H" }]),
    piece(1, "QD", 18, [
      { owner: 1, card: "3S" },
      { owner: 0, card: "3C" },
    ]),
  ];
</script>

<article translate="yes">
  <p class="goal">{words.goal}</p>

  <h3>{words.setup.title}</h3>
  <div class="pieces">
    {#each ROW as each (each.card)}<Piece piece={each} near={0} />{/each}
  </div>
  <p>{words.setup.text}</p>

  <h3>{words.move.title}</h3>
  <p>{words.move.text}</p>
  <ul class="figures">
    {#each MOVEMENTS as { text, ...diagram } (text)}
      <li><Diagram {...diagram} />{text}</li>
    {/each}
  </ul>

  <h3>{words.attack.title}</h3>
  <p>{words.attack.text}</p>
  <ol class="figures">
    {#each ATTACKS as { attacker, defender, outcome, rule }, index (rule)}
      <li>
        <div class="attack" aria-hidden="true">
          <div class="pieces"><Piece piece={attacker} near={0} /><Piece piece={defender} near={0} /></div>
          <OutcomeLabel {outcome} attacker={attacker.card} />
        </div>
        <span><b class="gold">{index + 1}.</b> {words.attack[rule]}</span>
      </li>
    {/each}
  </ol>
  <p>{words.attack.after}</p>

  <h3>{words.place.title}</h3>
  <p>{words.place.text}</p>
  <div class="pieces carriers">
    {#each CARRIERS as each (each.card)}<Piece piece={each} near={0} />{/each}
  </div>
  <p>{words.place.three}</p>

  <h3>{words.end.title}</h3>
  <p>{words.end.text}</p>

  <h3>{words.house.title}</h3>
  <p>{words.house.text}</p>

  <h3>{words.controls.title}</h3>
  <p>{words.controls.text}</p>
  <p>{words.controls.confirm}</p>

  <h3>{words.rulings.title}</h3>
  <p>{words.rulings.text}</p>
  <ul class="rulings">
    {#each Object.values(words.rulings.list) as ruling (ruling)}<li>{ruling}</li>{/each}
  </ul>

  <p class="soft">
    {words.credit}
    <a href="https://www.{SOURCE}" target="_blank" rel="noreferrer">{SOURCE}</a>
  </p>
</article>

<style>
  article {
    --u: 0.5px;
    display: grid;
    gap: var(--s3);
    line-height: 1.45;
    overflow-wrap: anywhere;
    hyphens: auto;
  }
  .goal {
    font-size: 1.125rem;
  }
  h3 {
    margin-top: var(--s3);
    color: var(--gold-light);
    font: var(--size-l) var(--font-display);
  }
  .pieces {
    display: flex;
    justify-content: center;
    gap: var(--s2);
    padding: var(--s3) 0 var(--s2);
    background: #12563e;
  }
  .carriers {
    --u: 0.8px;
    gap: var(--s6);
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 270px), 1fr));
    gap: var(--s3) var(--s4);
  }
  .figures li {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }
  .attack {
    flex: none;
    width: 116px;
    font-size: var(--size-s);
  }
  .rulings {
    display: grid;
    gap: var(--s1);
    padding-left: var(--s4);
    list-style: square;
  }
  .rulings ::marker {
    color: var(--gold);
  }
</style>
