import { flushSync } from "svelte";
import { describe, expect, test } from "vitest";
import Board from "../../../src/games/yukatan_jack/board/Board.svelte";
import type { Jack, Suit } from "../../../src/games/yukatan_jack/types";
import type { ArrangePrompt, Prompt, Run, View } from "../../../src/games/yukatan_jack/wire";
import type { BoardProps } from "../../../src/kit/contract";
import { writeStored } from "../../../src/kit/storage";
import { showBoard } from "../../support/board.svelte";
import { all, button, click, one, press, text } from "../../support/dom";
import { THROW, view } from "./positions";
import type { Options } from "../../../src/games/yukatan_jack/wire";

const MOVE: Prompt = { kind: "move", steps: [2, 3, 4] };
const SUITS = [..."CCCDDDDHSSS"] as Suit[];
const ARRANGE: ArrangePrompt = {
  kind: "arrange",
  suits: SUITS,
  last: "H",
  previous: null,
  routes: [[1, 3, 5, 8, 12]],
  survival: { S: 0.5, C: 0.5, D: 1, H: 1 },
};
const ARRANGING: Partial<View> = {
  phase: "arrange",
  jack: 1,
  position: 0,
  landed: [],
  path: Array.from({ length: 12 }, (_, index) => ({ suit: index === 11 ? "H" : null, up: false })),
};

const space = (number: number) => one(`[data-space="${number}"]`);
const card = (steps: number) => one(`[data-steps="${steps}"]`);
const line = () => text(".line[role=status]");

function open(fields: Partial<View>, prompt: Prompt | null, more: Partial<BoardProps<Jack>> = {}) {
  const options = {
    boulder: false,
    reveals: "each_move",
    tiebreak: true,
    head_start: [0, 0],
  } satisfies Options;
  return showBoard<Jack>(Board, { options, view: view(fields), prompt, ...more });
}

describe("laying the path", () => {
  async function sealed(prompt: ArrangePrompt, promptKey = "match/0", first = () => {}) {
    const { acts, close } = open(ARRANGING, prompt, { promptKey });
    first();
    click(button("Seal the path"));
    await close();
    return acts;
  }

  test("As last time lays the previous path, once there is one", async () => {
    const repeat = () => click(button("As last time"));
    await sealed(ARRANGE, "match/0", () => {
      repeat();
      expect(line()).toContain("You have not laid a path");
    });
    const previous = SUITS.toReversed();
    const acts = await sealed({ ...ARRANGE, previous }, "match/9", repeat);
    expect(acts).toEqual([{ kind: "arrange", suits: previous }]);
  });

  test("a path that release 0.1.0 stored is picked up, and kept", async () => {
    writeStored("jack.draft", SUITS);
    const acts = [...(await sealed(ARRANGE)), ...(await sealed(ARRANGE))];
    expect(acts).toEqual(Array(2).fill({ kind: "arrange", suits: SUITS }));
  });
});

describe("turning cards up", () => {
  const reveal = () =>
    open({ phase: "reveal", jack: 1 }, { kind: "reveal", spaces: [3, 4, 5], count: 2, suggested: null });

  test("what can't be done says why, and sends nothing", () => {
    const { acts } = reveal();
    click(space(1));
    expect(line()).toContain("already face up");
    click(button("Choose 2 cards"));
    expect(line()).toContain("Choose two face-down cards");
    expect(acts).toEqual([]);
  });

  test("Escape puts back two cards that were chosen by key", () => {
    reveal();
    click(space(3), space(4));
    expect(document.activeElement).toBe(button("Turn them up"));
    press("Escape");
    expect(text(".controls-area .primary")).toBe("Choose 2 cards");
  });
});

describe("moving", () => {
  test("what can't be done says why, and sends nothing", () => {
    const { acts, update } = open({ phase: "reveal", turn: 1 }, null);
    click(card(3));
    expect(line()).toContain("once the Crypt has played");
    update({ view: view(), prompt: MOVE });
    click(card(1));
    expect(line()).toContain("has been played");
    click(space(9));
    expect(line()).toContain("None of your movement cards lands on 9");
    click(card(4));
    expect(acts).toEqual([{ kind: "move", steps: 4 }]);
  });

  test("a press on the path tells Jack about the card, and does not move him", () => {
    const { acts } = open({ path: view().path.with(2, { suit: "D", up: true }) }, MOVE);
    click(space(3));
    expect(line()).toContain("one point, if Jack gets out alive. Play your 2 to land here.");
    expect(acts).toEqual([]);
  });
});

test("sliders and arrow keys set the aim, and move its arc", () => {
  const { acts } = open({ phase: "throw", jack: 1 }, THROW);
  for (const [name, value] of Object.entries({ angle: "20", power: "0.8" })) {
    const slider = Object.assign(one(`input[id$=${name}]`), { value });
    flushSync(() => slider.dispatchEvent(new Event("input", { bubbles: true })));
  }
  const endOfArc = () => Number(all("[data-arc]").at(-1)?.getAttribute("cy"));
  const before = endOfArc();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight"]) press(key, button("Throw"));
  expect(endOfArc()).toBeGreaterThan(before);
  click(button("Throw"));
  expect(acts).toEqual([{ kind: "throw", aim: { angle: 22, power: 0.82 } }]);
});

test("a tiebreak adds runs to the tally", () => {
  const runs = Array.from({ length: 6 }, (_, index): Run => {
    const jack = index % 2 ? 0 : 1;
    return { jack, path: "CCCDDDDHSSSH", landed: [1, 3, 5, 8, 12], survived: true, score: 1, death: null };
  });
  open({ ...ARRANGING, run: 7, total_runs: 8, runs, scores: [3, 3] }, ARRANGE);
  expect(text()).toContain("one more run each");
  click(button("Next run: you are the Crypt"));
  expect(text()).toContain("Run 7 · tiebreak");
  expect(text()).toContain("Run 8: not played");
});
