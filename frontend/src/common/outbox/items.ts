// What the outbox holds. It is stored as it stands, so a later page must still read these shapes.
import type { Cause } from "../../api/describe-error";
import type { Act, Agree, Chat, Decline, End, NewRoom } from "../../api/wire";
import type { Seat } from "../../kit/contract";

export type Command = Act | Agree | Chat | Decline | End;

/** A message for a room's socket. */
export interface ForRoom {
  /** What the player knows it as. */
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
  /** The server keeps it with the effect, so a repeat has none. */
  id: string;
  /** When it was made, by `Date.now()`. It gives the order. */
  at: number;
  /** Why it was not sent. Without one, it is still being sent. */
  failure?: Failure;
};

/** Whether the same request may well succeed in a moment. */
export const isPassing = (code: Failure["code"]): boolean =>
  code === "offline" || code === "unavailable" || code === "rate_limited";
