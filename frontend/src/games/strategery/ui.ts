import type { GameUi } from "../../kit/contract";
import Board from "./board/Board.svelte";
import Review from "./Review.svelte";
import Rules from "./rules/Rules.svelte";
import type { Strategery } from "./types";
import { describeEvent, describeResult } from "./describe";

const ui: GameUi<Strategery> = { Board, Rules, Review, describeEvent, describeResult };

export default ui;
