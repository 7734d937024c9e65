import type { Timing } from "../../../kit/contract";
import { soundUnlessSkipped } from "../../../kit/sound";
import type { Thrown } from "../wire";

/** How much faster the frames play once the outcome is plain. */
const HASTE = 3;

/** The frame by which the pawn is down or steady again, or the missile has passed it. */
function decidedAt({ frames, hit, scene }: Thrown): number {
  const passed = frames.findIndex(([x]) => x > scene.pawn.x + scene.pawn_size.width);
  const rocking = frames.findLastIndex((frame) => Math.abs(frame[5]) > 3 && Math.abs(frame[5]) < 80);
  const reached = hit ?? (passed < 0 ? frames.length : passed);
  return Math.min(frames.length - 1, Math.max(reached, rocking) + 3);
}

export const outcomeOf = ({ killed, hit }: Thrown) =>
  killed ? "toppled" : hit === null ? "missed" : "grazed";

/** Plays back the frames of a throw that the server has simulated. */
export class ThrowPlayback {
  thrown = $state.raw<Thrown | null>(null);
  /** The frame on show. It has a fraction between two frames. */
  at = $state(0);
  landed = $state(false);

  /** The missile's x, y and angle, then the pawn's. */
  get pose(): number[] | null {
    if (!this.thrown) return null;
    const { frames } = this.thrown;
    const [before, after] = [frames[Math.floor(this.at)], frames[Math.ceil(this.at)]];
    return before.map((value, index) => value + (after[index] - value) * (this.at % 1));
  }

  async play(thrown: Thrown, timing: Pick<Timing, "skipped" | "motion">): Promise<void> {
    const last = thrown.frames.length - 1;
    const frameTime = 1000 / thrown.scene.fps;
    const decided = decidedAt(thrown);
    this.clear();
    this.thrown = thrown;
    // A pause to take the scene in.
    await timing.motion(350);
    const start = performance.now();
    let request = 0;
    const tick = () => {
      const due = (performance.now() - start) / frameTime;
      this.at = Math.min(last, Math.max(due, decided + (due - decided) * HASTE));
      request = requestAnimationFrame(tick);
    };
    tick();
    soundUnlessSkipped(timing, "whoosh");
    await timing.motion((thrown.hit ?? 0) * frameTime);
    if (thrown.hit !== null) soundUnlessSkipped(timing, "click");
    await timing.motion((decided + (last - decided) / HASTE) * frameTime - (performance.now() - start));
    cancelAnimationFrame(request);
    this.at = last;
    this.landed = true;
    soundUnlessSkipped(timing, thrown.killed ? "thud" : "crack");
  }

  clear(): void {
    this.thrown = null;
    this.at = 0;
    this.landed = false;
  }
}
