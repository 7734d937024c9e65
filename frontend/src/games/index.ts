// The one place that names the games, in the home page's order.
import type { AnyGameTypes, GameEntry } from "../kit/contract";
import strategery from "./strategery";
import yukatanJack from "./yukatan_jack";

export const games: GameEntry<AnyGameTypes>[] = [
  // One line a game.
  yukatanJack,
  strategery,
];

export const findGame = (key: string) => games.find((game) => game.key === key);
