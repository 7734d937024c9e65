import { request } from "../../api/http";
import type { Replay, Retried, Review } from "../../api/wire";
import { explain } from "../../common/notices.svelte";
import type { AnyGameTypes, GameReview, Seat } from "../../kit/contract";

export type Answer = "played" | "poor" | "good";

const same = (one: object, other: object) =>
  Object.entries(one).every(
    ([field, value]) => JSON.stringify(value) === JSON.stringify((other as Record<string, unknown>)[field]),
  );

/** One seat's worst decisions, each asked again. The review's own judge weighs the answers. */
export class Mistakes {
  /** The versions that the mistakes made, the worst first. */
  readonly versions: number[];
  index = $state(0);
  /** Null until it is fetched. */
  prompt = $state.raw<object | null>(null);
  problem = $state("");
  tries = $state(0);
  /** An answer is on its way to the judge. */
  busy = $state(false);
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
    { index = 0, found = 0 } = {},
  ) {
    this.versions = review.seats[seat].worst;
    this.index = index in this.versions ? index : 0;
    // After a reload, the open mistake is asked again.
    this.found = Math.min(found, this.index);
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
    return this.gameReview.better(this.note);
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

  attempt = async (action: object): Promise<void> => {
    const { version } = this;
    [this.busy, this.problem] = [true, ""];
    const answer = await this.#judge(action).catch((error) => ((this.problem = explain(error)), null));
    this.busy = false;
    if (version !== this.version) return;
    this.answer = answer;
    if (answer === "good") {
      if (!this.solution) this.found++;
      this.solution = action;
    }
    // A board takes its move back when it is given a prompt again.
    this.prompt = { ...this.prompt };
    this.tries++;
  };

  async #judge(action: object): Promise<Answer> {
    const { replay, version, seat } = this;
    if (same(replay.steps[version].action as object, action)) return "played";
    const { loss } = await request<Retried>("POST", `matches/${replay.id}/prompts/${version - 1}`, null, {
      seat,
      action,
    });
    return loss ? "poor" : "good";
  }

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
