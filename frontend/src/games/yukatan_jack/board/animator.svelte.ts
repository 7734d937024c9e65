import type { Perspective, Step, Timing } from "../../../kit/contract";
import { endOf } from "./interim-views";
import { animateEvent, type Gems } from "./animate-event";
import { describeEvent } from "../describe";
import { ThrowPlayback } from "../throw/throw-playback.svelte";
import type { Jack, Status } from "../types";
import type { Drew, Rolled, Run, View } from "../wire";

interface Given {
  readonly view: View;
  readonly perspective: Perspective;
  readonly replay: boolean;
  readonly suggestion: unknown;
  readonly staged?: boolean;
}

/** What is on show. It follows the server's view, except while a step is animated. */
export class Animator {
  readonly throwPlayback = new ThrowPlayback();
  /** The view that an animation changes piece by piece. */
  view: View;
  playing = $state(false);
  line = $state.raw<Status | null>(null);
  trap = $state.raw<{ event: Drew | Rolled; shown: boolean } | null>(null);
  gems = $state.raw<Gems | null>(null);
  dying = $state(false);
  /** The last thing that happened, in words. */
  latest = $state("");
  /** The run whose end is on show, until the player moves on. */
  readonly ended: Run | null;
  readonly shown: View;

  readonly #given: Given;
  readonly #sent: View;
  #movedOnFrom = $state(0);

  constructor(given: Given) {
    this.#given = given;
    this.#sent = $derived(given.view);
    this.view = $derived(this.#sent);
    this.ended = $derived(this.#ended());
    this.shown = $derived(this.ended ? endOf(this.ended, this.view) : this.view);
    if (given.view.phase !== "arrange" || given.staged) this.moveOn();
  }

  moveOn(): void {
    this.#movedOnFrom = this.view.runs.length;
  }

  async play(step: Step<Jack>, timing: Timing): Promise<void> {
    if (!this.#lingers(step)) {
      // A watcher is moved on by the players, but gets a look first.
      if (this.ended && this.#given.perspective.you === null && !this.#given.replay) await timing.hold(1500);
      this.moveOn();
      this.playing = true;
      try {
        for (const event of step.events) await animateEvent(this, event, step.view, timing);
      } finally {
        this.playing = this.dying = false;
        this.line = this.trap = this.gems = null;
        this.throwPlayback.clear();
      }
    }
    this.view = step.view;
    const last = step.events.at(-1);
    this.latest = (last?.kind === "revealed" && describeEvent(last, this.#given.perspective)) || "";
  }

  /** The other player may start on the next run while this one still studies the last. */
  #lingers({ events }: Step<Jack>): boolean {
    const { you } = this.#given.perspective;
    if (!this.ended || you === null) return false;
    return events.every(
      (event) => (event.kind === "arranged" || event.kind === "revealed") && event.seat !== you,
    );
  }

  #ended(): Run | null {
    const { runs, run, phase, position } = this.view;
    const last = runs.at(-1) ?? null;
    if (phase === "over") return runs.length === run ? last : null;
    if (this.#given.replay) return phase === "arrange" && !this.#given.suggestion ? last : null;
    return position === 0 && runs.length !== this.#movedOnFrom ? last : null;
  }
}
