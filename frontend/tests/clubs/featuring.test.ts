import { expect, test } from "vitest";
import type { LivelyMatch } from "../../src/api/wire";
import { Featuring } from "../../src/clubs/featuring";

const match = (room: string, quiet_for = 0) => ({ room, quiet_for }) as LivelyMatch;

function roomsShown(...turns: LivelyMatch[][]): string {
  const featuring = new Featuring();
  return turns.map((inPlay) => featuring.next(inPlay)?.room ?? "-").join("");
}

test("lively matches take turns, and a quiet one gets none", () => {
  expect(roomsShown(...Array(9).fill([match("a"), match("b"), match("c", 300)]))).toBe("aaaabbbba");
});

test("a match that goes quiet gives way at once", () => {
  expect(roomsShown([match("a"), match("b")], [match("b"), match("a", 90)])).toBe("ab");
});

test("a result is shown for one turn", () => {
  expect(roomsShown([match("a"), match("b")], [match("b")], [match("b")], [], [])).toBe("aabb-");
});
