import { expect, test } from "vitest";
import type { MyClub } from "../../src/api/wire";
import { newsBetween } from "../../src/clubs/news";

const free: MyClub = {
  id: "c",
  code: "C",
  name: "Club",
  challenges: [],
  pairings: [],
  tournament_rooms: [],
  entering: null,
  names: {},
};
const paired: MyClub = { ...free, pairings: [{ tournament: "t", round: 1, room: "R" }] };

test("a pairing is news when it comes, and when it is decided", () => {
  expect(newsBetween([free], [paired], "me")).toMatchObject([{ kind: "round", room: "R", round: 1 }]);
  expect(newsBetween([paired], [free], "me")).toMatchObject([{ kind: "decided", room: "R" }]);
});
