import type { Tempo } from "../../table/contract";
import { reducedMotion } from "../../table/motion";

/** How long a hurried animation may still take before play goes on without it. */
const GRACE = 1500;

/** The time that one step's animation runs on. Once hurried, it stays so. */
export class StepTempo implements Tempo {
  hurried = $state(false);
  #sleepers: (() => void)[] = [];

  /** Ends a while after the hurry, so that an animation that hangs can't hold up the match. */
  overdue(): Promise<void> {
    return new Promise((giveUp) => {
      const count = () => setTimeout(giveUp, GRACE);
      if (this.hurried) count();
      else this.#sleepers.push(count);
    });
  }

  hurry(): void {
    this.hurried = true;
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  motion = (ms: number): Promise<void> => (reducedMotion.current ? Promise.resolve() : this.hold(ms));

  hold = (ms: number): Promise<void> =>
    new Promise((wake) => {
      if (this.hurried) return wake();
      this.#sleepers.push(wake);
      setTimeout(wake, ms);
    });
}
