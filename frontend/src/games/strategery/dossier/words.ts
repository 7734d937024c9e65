// Wherever a sentence takes `mine`, true means that it is about the reader.
import type { Rate } from "../../../kit/dossier/rate";
import type { RowPlaces } from "../wire";

type RowCard = RowPlaces["card"];

const they = (mine: boolean) => (mine ? "You" : "They");
const laid = { highest: "the highest card", Q: "a queen", J: "a jack", A: "an ace", 2: "a two" };

export const words = {
  row: "The first row",
  rows: (n: number) => (n === 1 ? "1 row" : `${n} rows`),
  noRows: "No row has been turned up yet.",
  tooFewRows: "Too few rows to tell a habit from luck.",
  nothing: "Nothing here is beyond what luck could give.",
  places: "How often each card was laid on each file",
  cards: { highest: "Highest", Q: "Queen", J: "Jack", A: "Ace", 2: "Two" },
  place: (mine: boolean, card: RowCard, file: string, { times, of }: Rate) =>
    `${they(mine)} laid ${laid[card]} on file ${file} in ${times} of ${of} rows.`,

  trading: "Trading",
  chances: (n: number) => (n === 1 ? "1 chance" : `${n} chances`),
  tooFewChances: "Too few chances to tell a habit from luck.",
  trade: "A trade takes a piece, and loses the attacker or leaves it to be taken.",
  trades: "Trades made when offered",
  trader: (mine: boolean, { lean }: Rate) =>
    lean === "more" ? `${they(mine)} trade more often than not.` : `${they(mine)} turn most trades down.`,
};
