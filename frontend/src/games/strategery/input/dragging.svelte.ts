import { drag } from "../../../kit/drag";
import { isSquare, type Input } from "./input.svelte";

/** The square or hand card that is being dragged, and how far. */
export class Dragging {
  id = $state<string | null>(null);
  offset = $state.raw(["0", "0"]);
  /** The square under the pointer. */
  over = $state<string | null>(null);

  #lingering = false;
  readonly #input: () => Input;

  constructor(input: () => Input) {
    this.#input = input;
  }

  attach(id: string) {
    return drag({
      start: () => this.#input().lift(id),
      move: ({ dx, dy, over }) => {
        this.id = id;
        this.offset = [`${dx}px`, `${dy}px`];
        this.over =
          over("[data-square]")?.dataset.square ?? (isSquare(id) && over("[role=grid]") ? id : null);
      },
      drop: () => {
        this.#input().drop(this.over);
        if (!this.#lingering) this.end();
      },
      cancel: () => this.end(),
    });
  }

  /** Leaves what is being dropped where it is, until `end`. */
  linger(): void {
    this.#lingering = true;
  }

  end(): void {
    this.#lingering = false;
    this.id = this.over = null;
  }
}
