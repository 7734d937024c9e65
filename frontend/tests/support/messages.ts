import type { RoomMessage, StateMessage } from "../../src/api/wire";

/** The fields that a session reads, for the player in seat 0. */
export const room = (fields: Partial<RoomMessage> = {}) =>
  ({
    type: "room",
    code: "CODE",
    build: "build",
    match: "first",
    you: 0,
    offers: { draw: null, rematch: null },
    series: { wins: [0, 0], draws: 0 },
    seen: [true, true],
    begun: true,
    present: null,
    deadline_in: null,
    claim_in: [null, null],
    ...fields,
  }) as RoomMessage;

export const eventsOf = (version: number) => [{ kind: "moved", version }];

export const state = (version: number, fields: Partial<StateMessage> = {}): StateMessage => ({
  type: "state",
  match: "first",
  version,
  view: `view ${version}`,
  prompt: { id: `p${version}` },
  events: eventsOf(version),
  result: null,
  clocks: null,
  waiting: [true, false],
  ...fields,
});

/** The events of every version up to this one. */
export const historyTo = (version: number) =>
  Array.from({ length: version + 1 }, (_, each) => eventsOf(each));
