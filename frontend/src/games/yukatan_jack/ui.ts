import { addSymbols } from "../../kit/art";
import type { GameUi } from "../../kit/contract";
import symbols from "./art/board.svg?raw";
import Board from "./board/Board.svelte";
import Review from "./Review.svelte";
import Rules from "./rules/Rules.svelte";
import { describeEvent, describeResult } from "./describe";
import type { Jack } from "./types";

addSymbols(symbols);

const ui: GameUi<Jack> = { Board, Rules, Review, describeEvent, describeResult };

export default ui;
