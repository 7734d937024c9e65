import type { GameReview } from "../../../kit/contract";
import type { Strategery } from "../types";
import Review from "./Review.svelte";

const review: GameReview<Strategery> = { Review, advice: ({ better, good }) => ({ better, good }) };

export default review;
