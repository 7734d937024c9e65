import { addSymbols } from "../../kit/art";
import type { GameUi } from "../../kit/contract";
import symbols from "./art/board.svg?raw";
import Board from "./board/Board.svelte";
import Rules from "./rules/Rules.svelte";
import { describeEvent, describeResult } from "./describe";
import type { Jack } from "./types";

addSymbols(symbols);

const loadReview = async () => (await import("./review")).default;

const ui: GameUi<Jack> = { Board, Rules, loadReview, describeEvent, describeResult };

export default ui;
