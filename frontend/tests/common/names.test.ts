import { expect, test } from "vitest";
import { displayName, displayNames } from "../../src/common/names";

test.each([
  ["Ada", "Ada"],
  ["Ada\u202e", "Ada"],
  ["\u200b", "Guest"],
  ["👩\u200d🚀", "👩\u200d🚀"],
  ["می\u200cنا\u2069!", "\u2068می\u200cنا!\u2069"],
])("the name %j is shown as %j", (name, shown) => expect(displayName(name)).toBe(shown));

test("only names that are alike are numbered", () => {
  expect(displayNames(["Ada", "Ben", "ada\u202e"])).toEqual(["Ada (1)", "Ben", "ada (2)"]);
});
