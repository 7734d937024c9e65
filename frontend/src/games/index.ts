// The one place that names the games, in the home page's order.
import type { GameEntry, Shapes } from "../table/contract";
import strategery from "./strategery";
import yukatanJack from "./yukatan_jack";

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- the shell passes each game its own shapes, unread */
export type AnyShapes = Record<keyof Shapes, any>;

export const games: GameEntry<AnyShapes>[] = [
  // One line a game.
  yukatanJack,
  strategery,
];

export const findGame = (key: string) => games.find((game) => game.key === key);
