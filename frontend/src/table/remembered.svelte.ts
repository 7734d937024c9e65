import { recall, remember } from "./remember";

/** A reactive value that is kept between visits, and is the same in every tab. */
export class Remembered<T> {
  #key: string;
  #value: T;

  constructor(key: string, fallback: T) {
    this.#key = key;
    this.#value = $state.raw(recall(key, fallback));
    addEventListener("storage", (event) => {
      if (event.key === null || event.key.endsWith(`:${key}`)) this.#value = recall(key, fallback);
    });
  }

  get current(): T {
    return this.#value;
  }

  set current(value: T) {
    this.#value = value;
    remember(this.#key, value);
  }
}
