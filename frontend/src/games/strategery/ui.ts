import type { GameUi } from "../../kit/contract";
import Board from "./board/Board.svelte";
import type { Strategery } from "./types";
import { describeEvent, describeResult } from "./describe";

const loadReview = async () => (await import("./review")).default;

const ui: GameUi<Strategery> = { Board, loadReview, describeEvent, describeResult };

export default ui;
