// A card in a sentence. The catalogue has a whole phrase for each role, since articles and endings vary with both.
import phrases from "messages:strategery/nouns";
import { rankLabel } from "../../kit/cards";
import type { Perspective, Seat } from "../../kit/contract";
import { person } from "../../kit/seats";

/** The phrases that name no player, as the values of the placeholders that have their names. */
export function nouns(card: string) {
  const rank = { rank: rankLabel(card) };
  return {
    bare: phrases.bare(rank),
    yourSubject: phrases.yourSubject(rank),
    yourObject: phrases.yourObject(rank),
    withYour: phrases.withYour(rank),
    theSubject: phrases.theSubject(rank),
    theObject: phrases.theObject(rank),
    withThe: phrases.withThe(rank),
    aObject: phrases.aObject(rank),
  };
}

/** The phrases that say whose a piece is. */
export function ownedNouns(card: string, owner: Seat, perspective: Perspective) {
  const { you, name } = person(owner, perspective);
  const values = { rank: rankLabel(card), name };
  return {
    ownedSubject: phrases[you ? "yourSubject" : "theirSubject"](values),
    ownedObject: phrases[you ? "yourObject" : "theirObject"](values),
  };
}
