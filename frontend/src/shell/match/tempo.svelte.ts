import type { Tempo } from "../../table/contract";
import { reducedMotion } from "../../table/motion";

/** The time that one step's animation runs on. Once hurried, it stays so. */
export class StepTempo implements Tempo {
  hurried = $state(false);
  #sleepers: (() => void)[] = [];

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
