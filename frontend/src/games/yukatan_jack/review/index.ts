import type { GameReview } from "../../../kit/contract";
import type { Jack } from "../types";
import type { Action, Note } from "../wire";
import Review from "./Review.svelte";

function better({ move, crypt }: Note): Action | null {
  if (crypt?.kind === "arrange") return { kind: "arrange", suits: crypt.better };
  if (crypt?.kind === "reveal") return { kind: "reveal", spaces: crypt.better };
  if (crypt) return { kind: "throw", aim: crypt.prompt.best };
  return move?.why ? { kind: "move", steps: move.best } : null;
}

const review: GameReview<Jack> = { Review, better };

export default review;
