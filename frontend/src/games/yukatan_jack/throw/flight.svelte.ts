import type { Tempo } from "../../../table/contract";
import { cue } from "../../../table/sound";
import type { Thrown } from "../wire";

/** Plays back the frames of a throw that the server has simulated. */
export class Flight {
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

  async play(thrown: Thrown, tempo: Pick<Tempo, "hurried" | "motion">): Promise<void> {
    const last = thrown.frames.length - 1;
    const frameTime = 1000 / thrown.scene.fps;
    this.clear();
    this.thrown = thrown;
    // A moment to take the scene in.
    await tempo.motion(350);
    const start = performance.now();
    let request = 0;
    const tick = () => {
      this.at = Math.min(last, (performance.now() - start) / frameTime);
      request = requestAnimationFrame(tick);
    };
    tick();
    cue(tempo, "whoosh");
    await tempo.motion((thrown.hit ?? 0) * frameTime);
    if (thrown.hit !== null) cue(tempo, "click");
    await tempo.motion(last * frameTime - (performance.now() - start));
    cancelAnimationFrame(request);
    this.at = last;
    this.landed = true;
    cue(tempo, thrown.killed ? "thud" : "crack");
  }

  clear(): void {
    this.thrown = null;
    this.at = 0;
    this.landed = false;
  }
}
