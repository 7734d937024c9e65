import { request } from "../../api/http";
import type { Replay, Review } from "../../api/wire";
import { explain } from "../../common/notices.svelte";
import type { AnyGameTypes, GameReview, Seat } from "../../kit/contract";

export type Answer = "played" | "poor" | "good";

/** An action that answers a decision is flat, so its fields can be compared one by one. */
const same = (one: object, other: object) =>
  Object.entries(one).every(([field, value]) => value === (other as Record<string, unknown>)[field]);

/** One seat's worst decisions, each asked again. The server's review judges the answers. */
export class Mistakes {
  /** The versions that the mistakes made, the worst first. */
  readonly versions: number[];
  index = $state(0);
  /** Null until it is fetched. */
  prompt = $state.raw<object | null>(null);
  problem = $state("");
  tries = $state(0);
  answer = $state<Answer | null>(null);
  /** The action to draw: a good one that was found, or the better one once it is asked for. */
  solution = $state.raw<object | null>(null);
  /** How many were put right before the answer was shown. */
  found = $state(0);

  constructor(
    private replay: Replay,
    private review: Review,
    private gameReview: GameReview<AnyGameTypes>,
    readonly seat: Seat,
  ) {
    this.versions = review.seats[seat].worst;
  }

  get version(): number {
    return this.versions[this.index];
  }

  get isLast(): boolean {
    return this.index === this.versions.length - 1;
  }

  get note(): unknown {
    return this.review.verdicts[this.version].note;
  }

  get better(): object {
    return this.gameReview.advice(this.note)?.better;
  }

  load = async (): Promise<void> => {
    const { version } = this;
    this.problem = "";
    try {
      const prompts = await request<(object | null)[]>(
        "GET",
        `matches/${this.replay.id}/prompts/${version - 1}`,
      );
      if (version === this.version) this.prompt = prompts[this.seat];
    } catch (error) {
      if (version === this.version) this.problem = explain(error);
    }
  };

  attempt = (action: object): void => {
    const good = this.gameReview.advice(this.note)?.good.some((each) => same(each, action));
    const played = same(this.replay.steps[this.version].action as object, action);
    this.answer = played ? "played" : good ? "good" : "poor";
    if (this.answer === "good") {
      if (!this.solution) this.found++;
      this.solution = action;
    }
    // A board takes its move back when it is given a prompt again.
    this.prompt = { ...this.prompt };
    this.tries++;
  };

  reveal = (): void => {
    this.answer = null;
    this.solution = this.better;
  };

  next = (): void => {
    this.index++;
    this.prompt = this.answer = this.solution = null;
    void this.load();
  };
}
