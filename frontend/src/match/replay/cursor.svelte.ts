import type { ReplayStep } from "../../api/wire";
import { Playback, type Frame } from "../playback.svelte";
import { clamp, type Target } from "../review/url-fragment";

export type Shown = Frame & Target;

/** Where a replay is. One step forward is animated, and any other move is a jump. */
export class Cursor {
  /** Where it is going. The board follows, as `shown`. */
  target: Target;
  /** Whether it steps on by itself. */
  running = $state(false);
  /** Counts the times that the board must start afresh. */
  resets = $state(0);
  jumps = $state(0);

  /** Called when this page moves it, rather than `follow`. */
  onMove: (() => void) | undefined;

  readonly last: number;
  readonly playback = new Playback<Shown>();
  readonly #steps: ReplayStep[];

  constructor(steps: ReplayStep[], target: Target) {
    this.#steps = steps;
    this.last = steps.length - 1;
    this.target = $state.raw(target);
    this.playback.jump(this.#frame());
  }

  get shown(): Shown {
    return this.playback.shown as Shown;
  }

  /** Animates the next step. */
  advance(): void {
    if (this.target.version === this.last) return;
    this.#advance();
    this.onMove?.();
  }

  /** Goes where someone else has led. */
  follow(target: Target): void {
    const { version, choice, seat, open } = this.target;
    const isSameSight = target.seat === seat && target.open === open;
    if (isSameSight && target.version === version && target.choice === choice) return;
    this.running = false;
    if (isSameSight && target.version === version + 1 && !target.choice) this.#advance();
    else this.#jump(target);
  }

  #advance() {
    this.playback.skip();
    this.target = { ...this.target, version: this.target.version + 1, choice: false };
    this.playback.push(this.#frame());
  }

  jump(change: Partial<Target>): void {
    this.#jump(change);
    this.onMove?.();
  }

  #jump(change: Partial<Target>) {
    const { version, choice, seat, open } = { ...this.target, ...change };
    if (this.playback.playing || seat !== this.target.seat || open !== this.target.open) this.resets++;
    this.target = { version: clamp(version, this.last), choice, seat, open };
    this.jumps++;
    this.playback.jump(this.#frame());
  }

  seek(version: number): void {
    this.running = false;
    this.jump({ version, choice: false });
  }

  readonly commands = {
    first: () => this.seek(0),
    back: () => this.seek(this.target.version - 1),
    play: () => {
      this.running = !this.running;
      if (!this.running) return;
      if (this.target.version === this.last) this.jump({ version: 0 });
      else this.advance();
    },
    forward: () => {
      this.running = false;
      this.advance();
    },
    last: () => this.seek(this.last),
  };

  #frame(): Shown {
    const { version, seat, open } = this.target;
    const step = this.#steps[version];
    return { ...this.target, view: open ? step.open : step.views[seat], events: step.events };
  }
}
