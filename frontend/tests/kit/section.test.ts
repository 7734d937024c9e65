import { expect, test } from "vitest";
import { elided } from "../../src/kit/section";

test("French elides before a name that begins with a vowel, and leaves a player's own words alone", () => {
  expect(["Main de\u2063Élodie", "Main de\u2063Bo", "Ada : de Élodie"].map(elided)).toEqual([
    "Main d’Élodie",
    "Main de Bo",
    "Ada : de Élodie",
  ]);
});
