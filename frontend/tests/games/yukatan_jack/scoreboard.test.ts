import { createRawSnippet, mount, unmount } from "svelte";
import { expect, test } from "vitest";
import Scoreboard from "../../../src/games/yukatan_jack/panels/Scoreboard.svelte";
import type { View } from "../../../src/games/yukatan_jack/wire";

test.each([true, false])("the cells of a long tiebreak add up to the total (compact: %s)", (compact) => {
  const runs = [3, 1, 1, 2, 0, 1, 0, 0, 2, 2].map((score) => ({ score, survived: score > 0 }));
  const view = { run: 11, total_runs: 12, jack: 0, turn: 1, phase: "arrange", runs, scores: [6, 6] } as View;
  const badge = createRawSnippet(() => ({ render: () => "<i></i>" }));
  const target = document.createElement("div");
  const scoreboard = mount(Scoreboard, {
    target,
    props: { view, compact, badge, perspective: { names: ["Ada", "Ben"], you: 0, near: 0 } },
  });

  const rows = [...target.querySelectorAll("ol")].map((row) =>
    [...row.querySelectorAll("li:not(.sr-only)")].map((cell) => {
      cell.querySelector(".sr-only")?.remove();
      return Number(cell.textContent);
    }),
  );
  const row = (earlier: number, ...rest: number[]) => [earlier, ...rest, 2, 0];
  expect(rows).toEqual(compact ? [row(4), row(4)] : [row(4, 0), row(4, 0)]);
  unmount(scoreboard);
});
