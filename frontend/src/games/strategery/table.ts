import type { GameTable } from "../../table/contract";
import Board from "./board/Board.svelte";
import Review from "./Review.svelte";
import Rules from "./rules/Rules.svelte";
import type { Strategery } from "./shapes";
import { tell, tellResult } from "./tell";

export const table: GameTable<Strategery> = { Board, Rules, Review, tell, tellResult };
