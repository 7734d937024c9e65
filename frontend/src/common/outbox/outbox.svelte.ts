import { readStored, removeStored, storedKeys, writeStored } from "../../kit/storage";
import type { Failure, ForNewRoom, ForRoom, Item } from "./items";

const PREFIX = "outbox:";
/** An item that has waited this long is shown, and any tab may send it. */
export const SLOW_AFTER = 1200;
/** The server keeps receipts for a week. After that, a repeat might take effect twice. */
const EXPIRES_AFTER = 7 * 86_400_000;

const newId = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6))));

type Listener = (settled?: Item) => void;

/**
 * All that the player has sent and the server has not acknowledged, and what was refused until they have read
 * why. Each item has its own key in storage, so that no tab writes over another's.
 */
export class Outbox {
  /** Oldest first. */
  items = $state.raw<Item[]>([]);
  #slow = $state.raw<string[]>([]);
  #listeners: Listener[] = [];

  constructor() {
    for (const key of storedKeys(PREFIX)) this.#read(key.slice(PREFIX.length));
  }

  /** Follows what other tabs do. It returns what stops that. */
  followOtherTabs(): () => void {
    const onStorage = ({ key }: StorageEvent) => {
      const id = key?.split(`:${PREFIX}`)[1];
      if (!id) return;
      // The tab that made an item gets the first try.
      if (this.find(id)) this.#read(id);
      else setTimeout(() => this.#read(id), SLOW_AFTER);
    };
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }

  /** Calls after every change, with the item if one has just been acknowledged or refused. */
  subscribe(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  find(id: string): Item | undefined {
    return this.items.find((item) => item.id === id);
  }

  get waiting(): Item[] {
    return this.items.filter((item) => !item.failure);
  }

  waitingFor(room: string): Item<ForRoom>[] {
    return this.waiting.filter((item): item is Item<ForRoom> => item.room === room);
  }

  isSlow({ id }: Item): boolean {
    return this.#slow.includes(id);
  }

  /** A second press for what is already on its way adds nothing. */
  add(content: ForRoom | ForNewRoom): Item {
    const last = this.waiting.findLast((item) => item.room === content.room);
    if (last && JSON.stringify({ ...content, id: last.id, at: last.at }) === JSON.stringify(last))
      return last;
    const item = { ...content, id: newId(), at: Math.max(Date.now(), (this.items.at(-1)?.at ?? 0) + 1) };
    this.#write(item);
    return item;
  }

  acknowledge(id: string): void {
    const item = this.find(id);
    removeStored(PREFIX + id);
    if (item) this.#set(id, null, { ...item, failure: undefined });
  }

  fail(id: string, { code, reason, values }: Failure): void {
    const item = readStored<Item | null>(PREFIX + id, null);
    // Another tab may have had the acknowledgement meanwhile.
    if (!item) return this.dismiss(id);
    const failed = { ...item, failure: { code, reason, values } };
    this.#write(failed, failed);
  }

  /** Sends a refused item again, under the same id. */
  retry(item: Item): void {
    this.#write({ ...item, failure: undefined });
  }

  dismiss(id: string): void {
    removeStored(PREFIX + id);
    this.#set(id, null);
  }

  /** Fails an item that is too old to be sent safely, and returns whether it did. */
  expire(item: Item): boolean {
    const expired = Date.now() - item.at > EXPIRES_AFTER;
    if (expired) this.fail(item.id, { code: "expired" });
    return expired;
  }

  #read(id: string) {
    const item = readStored<Item | null>(PREFIX + id, null);
    if (item || this.find(id)) this.#set(id, item);
  }

  #write(item: Item, settled?: Item) {
    writeStored(PREFIX + item.id, item);
    this.#set(item.id, item, settled);
  }

  #set(id: string, item: Item | null, settled?: Item) {
    if (item && !this.find(id)) {
      const wait = Math.min(item.at + SLOW_AFTER - Date.now(), SLOW_AFTER);
      setTimeout(() => this.#markSlow(id), wait);
    }
    const others = this.items.filter((other) => other.id !== id);
    this.items = item ? [...others, item].sort((one, another) => one.at - another.at) : others;
    for (const listener of this.#listeners) listener(settled);
  }

  #markSlow(id: string) {
    if (!this.find(id)) return;
    this.#slow = [...this.#slow.filter((other) => this.find(other)), id];
    for (const listener of this.#listeners) listener();
  }
}

export const outbox = new Outbox();
