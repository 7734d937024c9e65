import { backoff } from "../../api/backoff";
import { ApiError, isRetryable } from "../../api/http";
import type { Invitation, NewRoom } from "../../api/wire";
import { type ForNewRoom, type Item } from "./items";
import type { Outbox } from "./outbox.svelte";

type Post = (settings: NewRoom, idempotencyKey: string) => Promise<Invitation>;

/** Asks the server for the outbox's new rooms, until each is opened or refused. */
export class NewRoomSender {
  #underWay = new Map<string, Promise<Invitation>>();

  constructor(
    private outbox: Outbox,
    private post: Post,
  ) {
    outbox.subscribe(() => {
      // OutboxStatus shows a failure, so none is handled here.
      for (const item of outbox.waiting)
        if (item.kind === "table" && outbox.isSlow(item)) this.#send(item).catch(() => {});
    });
  }

  /** Settles once the room is open, or is refused. If this page is gone by then, the next page carries on. */
  create(settings: NewRoom): { id: string; opened: Promise<Invitation> } {
    const item = this.outbox.add({ kind: "table", settings }) as Item<ForNewRoom>;
    return { id: item.id, opened: this.#send(item) };
  }

  #send(item: Item<ForNewRoom>): Promise<Invitation> {
    const sending =
      this.#underWay.get(item.id) ?? this.#keepTrying(item).finally(() => this.#underWay.delete(item.id));
    this.#underWay.set(item.id, sending);
    return sending;
  }

  async #keepTrying(item: Item<ForNewRoom>): Promise<Invitation> {
    for (let failures = 0; ; failures++) {
      try {
        if (this.outbox.expire(item)) throw new ApiError("stale");
        const invitation = await this.post(item.settings, item.id);
        this.outbox.acknowledge(item.id);
        return invitation;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        // The limit on new rooms lasts too long to wait for.
        if (!isRetryable(error.code) || error.code === "rate_limited") {
          if (!this.outbox.find(item.id)?.failure) this.outbox.fail(item.id, error);
          throw error;
        }
      }
      await new Promise((wake) => setTimeout(wake, backoff(failures)));
    }
  }
}
