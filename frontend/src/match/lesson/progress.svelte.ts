import { request } from "../../api/http";
import type { LessonExercise, LessonInfo, LessonStep, LessonTried } from "../../api/wire";
import { AsyncAction } from "../../common/async-action.svelte";
import { sound } from "../../kit/sound";
import { Playback } from "../playback.svelte";

/** A learner's way through a lesson. The server plays and judges each try. */
export class Progress {
  readonly playback = new Playback<LessonStep>((step) => this.#onShown(step));
  readonly trying = new AsyncAction();
  index = $state(0);
  /** Counts the positions that were set up. Each gets a fresh board. */
  resets = $state(0);
  /** The verdict on the last try, once it has played. */
  verdict = $state.raw<{ mistake: string | null } | null>(null);
  /** The exercise that led straight on to this one. */
  previous = $state.raw<LessonExercise | null>(null);
  finished = $state(false);

  readonly #game: string;
  #tried: LessonTried | undefined;

  constructor(
    game: string,
    readonly lesson: LessonInfo,
    index: number,
  ) {
    this.#game = game;
    this.open(index in lesson.exercises ? index : 0);
  }

  get exercise(): LessonExercise {
    return this.lesson.exercises[this.index];
  }

  /** Whether the learner may act now. */
  get asking(): boolean {
    return !this.verdict && !this.finished && !this.trying.busy && !this.playback.playing;
  }

  open(index: number): void {
    this.index = index;
    this.verdict = this.previous = null;
    this.finished = false;
    this.trying.problem = "";
    this.resets++;
    this.playback.jump(this.exercise.start);
  }

  next(): void {
    if (this.index + 1 < this.lesson.exercises.length) this.open(this.index + 1);
    else this.finished = true;
  }

  /** Without an action, the server shows the answer. */
  act = (action?: unknown): void => {
    if (!this.asking) return;
    void this.trying.run(async () => {
      const body = { exercise: this.exercise.key, action };
      this.#tried = await request<LessonTried>("POST", `games/${this.#game}/lesson`, null, body);
      for (const step of this.#tried.steps) this.playback.push(step);
    });
  };

  #onShown(step: LessonStep) {
    if (step !== this.#tried?.steps.at(-1)) return;
    const { mistake } = this.#tried;
    const following = this.lesson.exercises[this.index + 1];
    // Where the next exercise starts from the position on show, play goes on without a press.
    if (mistake === null && JSON.stringify(following?.start.view) === JSON.stringify(step.view)) {
      this.previous = this.exercise;
      this.index++;
      return;
    }
    this.verdict = { mistake };
    if (mistake === null) sound("chime");
  }
}
