import type { Timing } from "../kit/contract";
import { reducedMotion } from "../kit/motion";

/** How long a skipped animation may still take before play goes on without it. */
const GRACE = 1500;

/** The waits of one step's animation. Once skipped, it stays so. */
export class StepTiming implements Timing {
  skipped = $state(false);
  #sleepers: (() => void)[] = [];

  /** Ends a while after the skip, so that an animation that hangs can't hold up the match. */
  overdue(): Promise<void> {
    return new Promise((giveUp) => {
      const count = () => setTimeout(giveUp, GRACE);
      if (this.skipped) count();
      else this.#sleepers.push(count);
    });
  }

  skip(): void {
    this.skipped = true;
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  motion = (ms: number): Promise<void> => (reducedMotion.current ? Promise.resolve() : this.hold(ms));

  hold = (ms: number): Promise<void> =>
    new Promise((wake) => {
      if (this.skipped) return wake();
      this.#sleepers.push(wake);
      setTimeout(wake, ms);
    });
}
