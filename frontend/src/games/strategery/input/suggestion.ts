import words from "messages:strategery/table";
import { nouns } from "../nouns";
import type { Action, View } from "../wire";
import type { Input } from "./input.svelte";
import { SetupInput } from "./setup-input.svelte";
import type { Seat } from "../../../kit/contract";

/** Says what a suggested action is. A row is laid out too, short of sending it. */
export function prepare(action: Action, input: Input, { board }: View): void {
  const { suggested } = words;
  input.release();
  switch (action.kind) {
    case "setup":
      if (input instanceof SetupInput) input.layAs(action.cards);
      input.remark = suggested.setup;
      break;
    case "move":
      input.remark = suggested.move({ ...action, ...nouns(board[action.from]?.card ?? "") });
      break;
    case "place":
      input.remark = suggested.place({ ...action, ...nouns(action.card) });
      break;
    case "pass":
      input.remark = suggested.pass;
  }
}

/** The view with a suggested row on that seat's home rank. */
export function withRow(view: View, owner: Seat, cards: string[]): View {
  const row = cards.map((card, file) => [
    "abcde"[file] + (owner ? 4 : 1),
    { owner, card, threes: [], value: null },
  ]);
  return { ...view, board: { ...view.board, ...Object.fromEntries(row) } };
}
