import type { ThrowPrompt, View } from "../../../src/games/yukatan_jack/wire";

export const THROW: ThrowPrompt = {
  kind: "throw",
  missile: "card",
  angle: [-10, 60],
  power: [0, 1],
  start: { angle: 18, power: 0.88 },
  best: { angle: 17, power: 1 },
  scene: {
    size: { width: 1100, height: 400 },
    hand: { x: 170, y: 115 },
    missile_size: { width: 88, height: 62 },
    pawn: { x: 810, y: 0 },
    pawn_size: { width: 90, height: 230 },
    fps: 30,
  },
  arc: { speed: [550, 1300], gravity: 720, seconds: 0.25, tremor: { angle: 10, power: 0.14 } },
};

/** Jack, in seat 0, has played his 1 and stands on a diamond. Space 2 is a face-up diamond too. */
export const view = (fields: Partial<View> = {}): View => ({
  run: 1,
  total_runs: 6,
  jack: 0,
  turn: 0,
  phase: "move",
  path: Array.from({ length: 12 }, (_, index) => ({ suit: index < 2 ? "D" : null, up: index < 2 })),
  position: 1,
  landed: [1],
  moves: [1],
  cards: [
    { card: "AS", steps: 1, played: true, lands: null },
    { card: "2S", steps: 2, played: false, lands: 3 },
    { card: "2H", steps: 2, played: false, lands: 3 },
    { card: "3S", steps: 3, played: false, lands: 4 },
    { card: "4S", steps: 4, played: false, lands: 5 },
  ],
  reach: [3, 4, 5, 6, 7, 8, 9, 10, 12],
  carrying: 1,
  unseen: { S: 3, C: 3, D: 2, H: 2 },
  deck: { black: 10, red: 10 },
  runs: [],
  scores: [0, 0],
  ...fields,
});
