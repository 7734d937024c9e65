import words from "messages:match/review";
import { ApiError, hasCode, isRetryable, request } from "../../api/http";
import type { Review, ReviewProgress } from "../../api/wire";
import { explain } from "../../common/notices.svelte";

const POLL = 500;
const RETRY = 5000;

/** A match's review, as the server works it out. */
export class ReviewPoller {
  review = $state.raw<Review | null>(null);
  progress = $state(0);
  /** The server can't answer now, and will be asked again. */
  delayed = $state(false);
  problem = $state("");

  /** Polls until the review is ready. Returns a function that stops the polling. */
  follow(match: string): () => void {
    let timer: number | undefined;
    let stopped = false;

    const ask = async () => {
      try {
        const answer = await request<ReviewProgress>("GET", `matches/${match}/review`);
        this.progress = answer.progress;
        this.review = answer.review;
        this.delayed = false;
      } catch (error) {
        this.delayed = error instanceof ApiError && isRetryable(error.code);
        if (!this.delayed) this.problem = hasCode(error, "internal") ? words.failed : explain(error);
      }
      if (!stopped && !this.review && !this.problem) timer = setTimeout(ask, this.delayed ? RETRY : POLL);
    };

    ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }
}
