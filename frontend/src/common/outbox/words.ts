// The words for what is on its way to the server.
import { words as shared } from "../words";
import type { Failure, Item } from "./items";

type ByKind = Record<Item["kind"], string>;

const sending: ByKind = {
  move: "Your move will be sent.",
  chat: "Your message will be sent.",
  offer: "Your offer will be sent.",
  answer: "Your answer will be sent.",
  resign: "Your resignation will be sent.",
  claim: "Your claim will be sent.",
  leave: "Your request to call off the match will be sent.",
  table: "Your table will be opened as soon as the server answers.",
};

const sent: ByKind = {
  move: "Your move was sent.",
  chat: "Your message was sent.",
  offer: "Your offer was sent.",
  answer: "Your answer was sent.",
  resign: "Your resignation was sent.",
  claim: "Your claim was sent.",
  leave: "The match was called off.",
  table: "Your new table is open.",
};

const notSent: ByKind = {
  move: "Your move was not sent.",
  chat: "Your message was not sent.",
  offer: "Your offer was not sent.",
  answer: "Your answer to the offer was not sent.",
  resign: "Your resignation was not sent.",
  claim: "Your claim was not sent.",
  leave: "The match was not called off.",
  table: "Your new table was not opened.",
};

function why({ code, message }: Failure): string {
  if (code === "stale") return "The match had moved on before it arrived.";
  if (code === "not_found") return "That table is no longer there.";
  if (code === "forbidden" && !message) return "This browser no longer has that seat.";
  if (code === "expired") return "It waited for over a week, and may not have arrived.";
  return shared.refusal(code, message);
}

export const words = {
  sending,
  sent,
  notSent,
  why,
  quote: (text: string) => `“${text}”`,
  toTable: "See the table",
  dismiss: "OK",
};
