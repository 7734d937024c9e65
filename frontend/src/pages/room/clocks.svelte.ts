import type { Seat } from "../../kit/contract";
import { secondsSince } from "../../common/elapsed";

/** The clocks on screen, which run on from the server's last word. */
export class Clocks {
  #last = $state.raw<{ left: number[]; at: number }>();
  #running = $state.raw([false, false]);
  #stoppedAt = $state<number>();

  secondsLeft(seat: Seat): number | null {
    if (!this.#last) return null;
    const { left, at } = this.#last;
    if (!this.#running[seat]) return left[seat];
    const spent = this.#stoppedAt === undefined ? secondsSince(at) : (this.#stoppedAt - at) / 1000;
    return Math.max(0, left[seat] - Math.max(0, spent));
  }

  runs(seat: Seat): boolean {
    return !!this.#last && this.#running[seat] && this.#stoppedAt === undefined;
  }

  /** Whether a clock would be running, were the server up. */
  get inUse(): boolean {
    return !!this.#last && this.#running.includes(true);
  }

  /** Takes the server's figures. */
  set(left: number[] | null): void {
    this.#last = left ? { left, at: Date.now() } : undefined;
  }

  /** Says whose clocks run from now on. */
  run(running: boolean[]): void {
    if (running.every((runs, seat) => runs === this.#running[seat])) return;
    this.set(this.#last ? [this.secondsLeft(0)!, this.secondsLeft(1)!] : null);
    this.#running = running;
  }

  /** A server that is down charges nobody. If it may not have been down after all, that time is counted again. */
  stop(stopped: boolean): void {
    this.#stoppedAt = stopped ? (this.#stoppedAt ?? Date.now()) : undefined;
  }
}
