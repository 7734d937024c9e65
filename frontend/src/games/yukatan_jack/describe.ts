import type { Result } from "../../api/wire";
import { cardName } from "../../kit/cards";
import type { Perspective } from "../../kit/contract";
import { who } from "../../kit/seats";
import type { GameEvent, View } from "./wire";
import { words } from "./words";

export function describeEvent(event: GameEvent, perspective: Perspective): string | null {
  const { log } = words;
  switch (event.kind) {
    case "dealt":
      return log.dealt(event.run, who(event.jack, perspective));
    case "arranged":
      return log.arranged(who(event.seat, perspective));
    case "revealed": {
      const cards = event.cards.map(({ suit, space }) => log.card(suit, space));
      return event.forced ? log.forced(cards) : log.revealed(who(event.seat, perspective), cards);
    }
    case "moved":
      return log.moved(who(event.seat, perspective), event.steps, event.space, event.suit);
    case "found":
      return log.found(event.carrying);
    case "drew":
      return log.drew(cardName(event.card), event.killed);
    case "rolled":
      return log.rolled(event.value, event.killed);
    case "thrown": {
      const outcome = event.killed ? log.toppled : event.hit === null ? log.missed : log.grazed;
      return outcome(log.missiles[event.missile]);
    }
    case "finished":
      return event.death
        ? log.died(who(event.jack, perspective), event.death.space)
        : log.survived(who(event.jack, perspective), event.score);
    case "tied":
      return log.tied;
    default:
      return null;
  }
}

export function describeResult(_result: Result, view: View): string {
  return words.log.result(Math.max(...view.scores), Math.min(...view.scores));
}
