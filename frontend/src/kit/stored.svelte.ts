import { readStored, writeStored } from "./storage";

/** A reactive value that is kept between visits, and is the same in every tab. */
export class Stored<T> {
  #key: string;
  #value: T;

  constructor(key: string, fallback: T) {
    this.#key = key;
    this.#value = $state.raw(readStored(key, fallback));
    addEventListener("storage", (event) => {
      if (event.key === null || event.key.endsWith(`:${key}`)) this.#value = readStored(key, fallback);
    });
  }

  get current(): T {
    return this.#value;
  }

  set current(value: T) {
    this.#value = value;
    writeStored(this.#key, value);
  }
}
