import type { GameReview } from "../../../kit/contract";
import type { Jack } from "../types";
import type { Action } from "../wire";
import Review from "./Review.svelte";

const action = (steps: number): Action => ({ kind: "move", steps });

const review: GameReview<Jack> = {
  Review,
  advice: ({ move }) => (move?.why ? { better: action(move.best), good: move.good.map(action) } : null),
};

export default review;
