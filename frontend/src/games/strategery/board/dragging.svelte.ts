import { drag } from "../../../table/drag";
import { isSquare, type Choice } from "./choice.svelte";

/** The square or hand card that is being dragged, and how far. */
export class Dragging {
  id = $state<string | null>(null);
  offset = $state.raw(["0", "0"]);
  /** The square under the pointer. */
  over = $state<string | null>(null);

  #lingering = false;
  readonly #choice: () => Choice;

  constructor(choice: () => Choice) {
    this.#choice = choice;
  }

  attach(id: string) {
    return drag({
      start: () => this.#choice().lift(id),
      move: ({ dx, dy, over }) => {
        this.id = id;
        this.offset = [`${dx}px`, `${dy}px`];
        this.over =
          over("[data-square]")?.dataset.square ?? (isSquare(id) && over("[role=grid]") ? id : null);
      },
      drop: () => {
        this.#choice().drop(this.over);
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
