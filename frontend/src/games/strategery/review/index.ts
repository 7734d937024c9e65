import type { GameReview } from "../../../kit/contract";
import type { Strategery } from "../types";
import Review from "./Review.svelte";

const review: GameReview<Strategery> = { Review, better: (note) => note.better };

export default review;
