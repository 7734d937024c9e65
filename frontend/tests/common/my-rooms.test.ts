import { expect, test } from "vitest";
import type { MyRoom } from "../../src/api/wire";
import { byUrgency } from "../../src/common/my-rooms";

const room = (code: string, fields: Partial<MyRoom>) =>
  ({ code, seat: 0, begun: true, clocks: null, opponent: { bot: null }, ...fields }) as MyRoom;

test("rooms go by my time left, then by who or what waits", () => {
  const rooms = [
    room("an hour", { your_turn: true, clocks: [3600, 1] }),
    room("a day", { your_turn: true, clocks: [86_400, 1] }),
    room("no clock", { your_turn: true }),
    room("unread", { unread: 1 }),
    room("computer", { your_turn: true, opponent: { id: "easy", name: "", bot: "easy" } }),
    room("their turn", { clocks: [1, 1] }),
    room("over", { result: { winner: 0, reason: "score" } }),
  ];
  expect(byUrgency(rooms.toReversed())).toEqual(rooms);
});
