import words from "messages:yukatan_jack/table";
import type { Result } from "../../api/wire";
import { cardName } from "../../kit/cards";
import type { Perspective, Seat } from "../../kit/contract";
import { list } from "../../kit/format";
import { person } from "../../kit/seats";
import { outcomeOf } from "./throw/throw-playback.svelte";
import type { GameEvent, Run, Trick, View } from "./wire";
import { listSpaces } from "./path/list-spaces";

export function describeEvent(event: GameEvent, perspective: Perspective): string | null {
  const { log, cardAfterColon } = words;
  const who = (seat: Seat) => person(seat, perspective);
  switch (event.kind) {
    case "dealt":
      return log.dealt({ ...who(event.jack), run: event.run });
    case "arranged":
      return log.arranged(who(event.seat));
    case "revealed": {
      const cards = event.cards.map(({ suit, space }) =>
        event.forced
          ? log.forcedCard({ card: cardAfterColon[suit], space })
          : log.revealedCard({ suit, space }),
      );
      return (event.forced ? log.forced : log.revealed)({ ...who(event.seat), cards: list(cards) });
    }
    case "moved":
      return log.moved({ ...event, ...who(event.seat), card: cardAfterColon[event.suit] });
    case "found":
      return log.found({ diamonds: event.carrying });
    case "drew":
      return log.drew({ playingCard: cardName(event.card), killed: event.killed });
    case "rolled":
      return log.rolled(event);
    case "thrown":
      return log[outcomeOf(event)](event);
    case "finished":
      return event.death
        ? log.died({ ...who(event.jack), space: event.death.space })
        : log.survived({ ...who(event.jack), diamonds: event.score });
    case "tied":
      return log.tied;
    default:
      return null;
  }
}

export function describeResult(_result: Result, view: View): string {
  const [least, most] = view.scores.toSorted((a, b) => a - b);
  return most === least ? words.result.level({ diamonds: most }) : words.result.unequal({ most, least });
}

/** What was shown, what it hid, and which way Jack went. */
export function describeTrick(trick: Trick | null, { path, death }: Pick<Run, "path" | "death">): string {
  if (!trick) return words.trick.none;
  const { story, space, hid } = trick;
  const lived = story === "bait" && trick.outcome === "fooled" && !(death && hid.includes(death.space));
  const values = { space, outcome: lived ? "lived" : trick.outcome, ...listSpaces(hid) };
  if (story !== "truth") return words.trick[story](values);
  return words.trick[path[space - 1] === "D" ? "trueDiamond" : "trueTrap"](values);
}
