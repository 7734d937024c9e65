import type { GameUi } from "../../kit/contract";
import Board from "./board/Board.svelte";
import Rules from "./rules/Rules.svelte";
import type { Strategery } from "./types";
import { describeEvent, describeResult } from "./describe";

const loadReview = async () => (await import("./review")).default;

const ui: GameUi<Strategery> = { Board, Rules, loadReview, describeEvent, describeResult };

export default ui;
