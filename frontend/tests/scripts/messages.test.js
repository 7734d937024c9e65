import { expect, test } from "vitest";
import { faults } from "../../scripts/messages/faults.js";
import { pseudo } from "../../scripts/messages/pseudo.js";

const english = {
  log: {
    drew: "{you, select, true {You draw} other {{name} draws}} {count, plural, one {# card} other {# cards}}.",
  },
};
const faultsOf = (drew, language = "de") => faults(english, { log: { drew } }, language);

test("a translation may drop a select or a plural that its language doesn't need", () => {
  expect(faultsOf("{name}: {count, number}", "ja")).toEqual([]);
  expect(faultsOf("{name}: {count, plural, other {#}}", "ja")).toEqual([]);
});

test.each([
  [undefined, "is missing"],
  [" ", "is missing"],
  ["{count}", "leaves out {name}"],
  ["{name} {count, plural, one {Karte} other {Karten}}", "leaves out {count}"],
  ["{name} {count} {anzahl}", "has an unknown {anzahl}"],
  ["{name, number} {count}", "takes {name} for a number"],
  ["{name} {count, plural, other {# Karten}}", 'lacks the plural form "one"'],
  ["{name} {count, number,\u00a0::percent}", "has an unknown style for {count}"],
  ["{name} {count", "is no ICU message: EXPECT_ARGUMENT_CLOSING_BRACE"],
])("the translation %s %s", (message, fault) => {
  expect(faultsOf(message)).toEqual([`log.drew ${fault}`]);
});

test("a message that English no longer has is found", () => {
  expect(faults({}, { log: { old: "Alt" } }, "de")).toEqual(["log.old is not in English"]);
});

test("the pseudo-language lengthens the words, and keeps the placeholders", () => {
  expect(pseudo("Go, {name}")).toBe("Goö, {name}");
  expect(faultsOf(pseudo(english.log.drew), "en")).toEqual([]);
});
