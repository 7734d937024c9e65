import { expect, test } from "vitest";
import { readCode } from "../../src/common/room-code";

const CODE = "7K2M90XD4T1A";
const LINK = `https://cards.example/r/${CODE}`;

test.each([
  " 7k2m - 9oxd–4tla ",
  "7K2M-9OXD-4TIA",
  `${CODE}.`,
  `(${CODE})`,
  `(${LINK}).`,
  `${LINK}”`,
  `Play with me: ${LINK}?from=chat`,
])("the code is found in %j", (typed) => expect(readCode(typed)).toBe(CODE));

test.each(["abc", `${CODE}7`, ""])("there is none in %j", (typed) => expect(readCode(typed)).toBeNull());

test("a code in full-width letters is read", () => {
  expect(readCode("ＡＢＣＤ－ＥＦＧＨ－１２３４")).toBe("ABCDEFGH1234");
});
