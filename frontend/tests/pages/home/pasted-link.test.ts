import { expect, test } from "vitest";
import { readLink } from "../../../src/pages/home/pasted-link";

const HOME = "https://cards.example/games/";

test.each([
  [`Keep this: https://old.example/#transfer=a-B_1 It is yours.`, { secret: "a-B_1" }],
  [`${HOME}m/abc#step=4`, { path: "m/abc#step=4" }],
  [`${HOME}any/page`, { path: "any/page" }],
  [`${HOME}/elsewhere.example`, null],
  [`${HOME}https://elsewhere.example`, { path: "https" }],
  [`${HOME}r/7K2M9QXD4TWA`, null],
  ["7K2M-9QXD-4TWA", null],
])("%s leads to %j", (text, found) => expect(readLink(text, HOME)).toEqual(found));
