import type { GameUi } from "../../kit/contract";
import "./art/board-symbols";
import Board from "./board/Board.svelte";
import { describeEvent, describeResult } from "./describe";
import type { Jack } from "./types";

const loadReview = async () => (await import("./review")).default;

const ui: GameUi<Jack> = { Board, loadReview, describeEvent, describeResult };

export default ui;
