import { backoff } from "../../api/backoff";
import { isRetryable } from "../../api/http";
import type { ClientMessage, ErrorMessage, ServerMessage } from "../../api/wire";
import type { Seat } from "../../kit/contract";
import type { Outbox } from "./outbox.svelte";

/** Sends a room's items over a socket. One is under way at a time, so that a retry can't change their order. */
export class RoomSender {
  /** Undefined until the server has let this socket in. */
  #seat: Seat | null | undefined;
  #underWay: string | undefined;
  #failures = 0;
  #retry: number | undefined;
  #unsubscribe: () => void;

  constructor(
    private outbox: Outbox,
    private code: string,
    private send: (message: ClientMessage) => void,
  ) {
    this.#unsubscribe = outbox.subscribe(() => this.#sendNext());
  }

  onMessage(message: ServerMessage): void {
    if (message.type === "room") {
      this.#seat = message.you;
      this.#sendNext();
    } else if (message.type === "ack") {
      this.#failures = 0;
      this.outbox.acknowledge(message.id);
    } else if (message.type === "error") this.#takeError(message);
  }

  onDisconnect(): void {
    clearTimeout(this.#retry);
    this.#seat = this.#underWay = undefined;
  }

  close(): void {
    this.onDisconnect();
    this.#unsubscribe();
  }

  #takeError(error: ErrorMessage) {
    if (error.code === "not_found") {
      this.#seat = undefined;
      for (const { id } of this.outbox.waitingFor(this.code)) this.outbox.fail(id, error);
    }
    const item = error.id === undefined ? undefined : this.outbox.find(error.id);
    if (!item || item.failure) return;
    // Chat has a limit of its own, which must not hold up a move.
    if (!isRetryable(error.code) || (item.kind === "chat" && error.code === "rate_limited"))
      return this.outbox.fail(item.id, error);
    this.#retry = window.setTimeout(() => {
      if (this.#underWay === item.id) this.#underWay = undefined;
      this.#sendNext();
    }, backoff(this.#failures++));
  }

  #sendNext() {
    if (this.#seat === undefined) return;
    const waiting = this.outbox.waitingFor(this.code);
    if (waiting.some(({ id }) => id === this.#underWay)) return;
    this.#underWay = undefined;
    const [next] = waiting;
    if (!next || this.outbox.expire(next)) return;
    // The browser has signed in as another player since the item was made.
    if (next.seat !== this.#seat) return this.outbox.fail(next.id, { code: "forbidden" });
    this.#underWay = next.id;
    this.send({ ...next.message, id: next.id });
  }
}
