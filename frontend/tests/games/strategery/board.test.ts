import { describe, expect, test, vi } from "vitest";
import Board from "../../../src/games/strategery/board/Board.svelte";
import type { Strategery } from "../../../src/games/strategery/types";
import type { Move, Prompt, View } from "../../../src/games/strategery/wire";
import type { BoardProps } from "../../../src/kit/contract";
import { writeStored } from "../../../src/kit/storage";
import { showBoard } from "../../support/board.svelte";
import { all, button, click, one, text } from "../../support/dom";

const CARDS = ["AS", "2C", "5D", "7H", "9S", "TD", "KH"];

const piece = (owner: 0 | 1, card: string, value: number) => ({ owner, card, value, threes: [] });
const square = (name: string) => one(`[data-square=${name}]`);
const label = (name: string) => square(name).getAttribute("aria-label");
const card = (name: string) => one(`[data-card="${name}"]`);
const line = () => text("[data-line]");

const view = (fields: Partial<View>): View => ({
  phase: "move",
  turn: 0,
  board: { b2: piece(0, "9S", 9), c3: piece(1, "QH", 12) },
  hand: ["3S", "KH"],
  hands: [2, 2],
  pile: 20,
  fallen: [],
  quiet: 0,
  quiet_limit: 50,
  in_play: [1, 1],
  last: null,
  ...fields,
});

const open = (fields: Partial<View>, prompt: Prompt | null, more: Partial<BoardProps<Strategery>> = {}) =>
  showBoard<Strategery>(Board, {
    options: { hand_size: 8, hand_sizes: null, even_hands: false },
    view: view(fields),
    prompt,
    ...more,
  });

describe("laying a row", () => {
  const SETUP: Partial<View> = { phase: "setup", turn: null, board: {}, hand: [...CARDS, "3S"] };
  const PROMPT: Prompt = { kind: "setup", cards: CARDS };
  const lay = (more: Partial<BoardProps<Strategery>> = {}) =>
    open(SETUP, PROMPT, { waiting: [true, true], ...more });

  test("it is rearranged until Ready, and outlasts the other player's step", () => {
    const { acts, update } = lay({ perspective: { names: ["Ada", "Ben"], you: 1, near: 1 } });
    const [first, second, third, fourth, fifth, spare, other] = CARDS;
    click(button("Ready"));
    expect(line()).toBe("Your row needs 5 more cards.");

    click(...[first, second, third, fourth, fifth].map(card)); // from this seat's left: e4 to a4
    update({ prompt: null });
    update({ prompt: { ...PROMPT }, view: view(SETUP), waiting: [false, true] });
    click(...["e4", "a4", "d4", "d4"].map(square)); // a swap, and a card taken back
    click(card(spare), card(other), square("c4"), button("Ready"));
    expect(acts).toEqual([{ kind: "setup", cards: [first, fourth, other, spare, fifth] }]);
  });

  test("half a row outlasts a reload", async () => {
    const before = lay();
    click(...CARDS.slice(0, 3).map(card));
    await before.close();
    const { acts } = lay();
    expect(line()).toContain("Pick 2 more");
    click(...CARDS.slice(3, 5).map(card), button("Ready"));
    expect(acts).toEqual([{ kind: "setup", cards: CARDS.slice(0, 5) }]);
  });

  test("a row that release 0.1.0 stored is picked up, and kept", async () => {
    writeStored("strategery.draft", { deal: `a1,b1,c1,d1,e1,${CARDS.join()}`, row: { b1: "AS" } });
    await lay().close();
    lay();
    expect([line(), label("b1")]).toEqual(["Pick 4 more for your home row.", "b1, your ace of spades."]);
  });

  test("a 3 says why it can't be laid, and Pick for me takes five other cards", () => {
    const { acts, update } = lay();
    click(card("3S"));
    expect(line()).toContain("A 3 can’t start on the board");
    vi.spyOn(Math, "random").mockReturnValue(0.99);
    click(button("Pick for me"), button("Ready"));
    expect(acts).toEqual([{ kind: "setup", cards: CARDS.slice(2).toReversed() }]);
    update({ prompt: null, waiting: [false, true] });
    expect(line()).toBe("Waiting for Ben to lay a row.");
  });
});

describe("moving", () => {
  const quiet: Move = { from: "b2", to: "b3", outcome: null };

  test.each([
    ["slays", "wins", ["2C", 2], ["KS", 13], "2 wins", "a 2 beats anything of 13 or more"],
    ["higher", "loses", ["9S", 9], ["QH", 12], "loses", "12 beats 9"],
    ["equal", "both", ["9S", 9], ["9H", 9], "Both fall", "both are worth 9"],
  ] as const)(
    "an attack shows its outcome before, and its reason after: %s",
    async (rule, outcome, [mine, myValue], [theirs, theirValue], ribbon, reason) => {
      const [attacker, defender] = [piece(0, mine, myValue), piece(1, theirs, theirValue)];
      const attack = { from: "b2", to: "c3", outcome, rule };
      const board = { b2: attacker, c3: defender };
      const { acts, instance, update } = open({ board }, { kind: "move", moves: [quiet, attack] });
      click(square("b2"));
      expect(square("c3").parentElement?.textContent).toContain(ribbon);
      expect(label("c3")).toContain(reason);
      expect(all("[data-square].target")).toEqual([square("b3")]);

      click(square("c3"));
      expect(acts).toEqual([{ kind: "move", from: "b2", to: "c3" }]);
      const after = view({ board: {}, last: { ...attack, seat: 0, placed: null } });
      const event = { ...attack, kind: "attacked", seat: 0, attacker, defender, drew: false } as const;
      const atOnce = { skipped: true, motion: async () => {}, hold: async () => {} };
      update({ prompt: null });
      await instance.play({ view: after, events: [event] }, atOnce);
      update({ view: after });
      expect(text("[data-reason]")).toMatch(new RegExp(`^Your .*${reason}`));
    },
  );

  test("a first-time hint goes away once it has been acted on", () => {
    const { update } = open({}, { kind: "move", moves: [quiet] });
    expect(text("[role=note]")).toContain("Take all their pieces");
    click(square("b2"), square("b3"));
    update({ prompt: { kind: "move", moves: [quiet] }, promptKey: "match/2" });
    expect([line(), all("[role=note]")]).toEqual(["Pick a piece to see where it can go.", []]);
  });

  test("the quiet turns are counted once a draw is near", () => {
    const { update } = open({ quiet: 29 }, null);
    expect(text()).not.toContain("Quiet turns");
    update({ view: view({ quiet: 30 }) });
    expect(text()).toContain("Quiet turns: 30 of 50");
  });
});

test("a 3 goes on an enemy piece, which then tells whose it is", () => {
  const { acts, update } = open({ phase: "place" }, { kind: "place", places: { "3S": ["b2", "c3"] } });
  click(card("3S"), square("a1"));
  expect(line()).toContain("A 3 goes on a piece");
  click(square("c3"));
  expect(acts).toEqual([{ kind: "place", card: "3S", square: "c3" }]);

  const raised = { ...piece(1, "QH", 15), threes: [{ owner: 0 as const, card: "3S" }] };
  update({ prompt: null, view: view({ board: { c3: raised } }) });
  expect(label("c3")).toBe("c3, Ben’s queen of hearts, value 15. It carries your 3.");
});
