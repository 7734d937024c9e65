import { describe, expect, test } from "vitest";
import { displayName, numberAlike, occupantName } from "../../src/common/names";
import { body, title } from "../../src/notifier/describe";
import { opponentNames } from "../../src/pages/home/opponent-names";
import { replayNames } from "../../src/match/replay/replay-names";
import { seatNames } from "../../src/pages/room/seat-names";
import { room } from "../support/messages";

test.each([
  ["Ada", "Ada"],
  ["Ada\u202e", "Ada"],
  ["\u200b", "Guest"],
  ["👩\u200d🚀", "👩\u200d🚀"],
  ["می\u200cنا\u2069!", "\u2068می\u200cنا!\u2069"],
])("the name %j is shown as %j", (name, shown) => expect(displayName(name)).toBe(shown));

test("only names that are alike are numbered", () => {
  expect(numberAlike(["Ada", "Ben", "ada\u202e"].map(displayName))).toEqual(["Ada (1)", "Ben", "ada (2)"]);
});

test("the computer is named by its level, whatever name comes with it", () => {
  expect(occupantName({ name: "Computer (hard)", bot: "easy" })).toBe("Computer (easy)");
});

test("a declared bot's name has a badge", () => {
  expect(occupantName({ name: "Magpie", declared_bot: true })).toBe("[BOT] Magpie");
});

describe("a player named like the computer is told from it", () => {
  const name = "Computer (hard)";
  const player = { id: "p", name, bot: null, online: true };
  const computer = { id: "hard", name, bot: "hard", online: true } as const;
  const shown = ["Player “Computer (hard)”", "Computer (hard)"];

  test("at the table", () => {
    expect(seatNames(room({ seats: [player, computer] }))).toEqual(shown);
  });

  test("in the lists of tables and results", () => {
    expect([player, computer].map(opponentNames([player, computer]))).toEqual(shown);
  });

  test("in a replay", () => {
    expect(replayNames({ names: [name, name], bots: [null, "hard"] })).toEqual(shown);
  });

  test("in an alert", () => {
    const alert = { kind: "challenge", path: "", game: "Strategery", opponent: name };
    expect(title(alert)).toBe(`${shown[0]} challenges you`);
    expect([body(alert), body({ ...alert, bot: "hard" })]).toEqual(
      shown.map((who) => `Strategery with ${who}`),
    );
  });
});
