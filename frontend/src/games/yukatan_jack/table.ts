import { addSymbols } from "../../table/art";
import type { GameTable } from "../../table/contract";
import symbols from "./art/table.svg?raw";
import Board from "./Board.svelte";
import Review from "./Review.svelte";
import Rules from "./Rules.svelte";
import { tell, tellResult } from "./tell";
import type { Jack } from "./types";

addSymbols(symbols);

const table: GameTable<Jack> = { Board, Rules, Review, tell, tellResult };

export default table;
