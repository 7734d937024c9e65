// The outbox's items. Browsers store them in these shapes, which every later release must still read.
import type { Cause } from "../../api/describe-error";
import type { Act, Agree, Chat, Decline, End, NewRoom } from "../../api/wire";
import type { Seat } from "../../kit/contract";

export type Command = Act | Agree | Chat | Decline | End;

/** A message for a room's socket. */
export interface ForRoom {
  /** Chooses the words that name the item to the player. */
  kind: "move" | "chat" | "offer" | "answer" | "resign" | "claim" | "leave";
  room: string;
  seat: Seat;
  message: Command;
  /** For a chat line: how many of this seat's lines have this text, once it has arrived. */
  occurrence?: number;
}

export interface ForNewRoom {
  kind: "table";
  room?: undefined;
  settings: NewRoom;
}

export interface Failure extends Omit<Cause, "code"> {
  code: Cause["code"] | "expired";
}

export type Item<Content = ForRoom | ForNewRoom> = Content & {
  /** The idempotency key: the server ignores a repeat of it. */
  id: string;
  /** When the item was made, by `Date.now()`. Items are sent in this order. */
  at: number;
  /** Why the item was not sent. Absent while it is still being sent. */
  failure?: Failure;
};
