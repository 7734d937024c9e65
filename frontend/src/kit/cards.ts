// A card is two letters: rank, then suit.
import words from "messages:app/cards";

export const cardName = (card: string): string => words.card({ rank: card[0], suit: card[1] });

/** What is printed on a card. It takes a card, or a rank alone. */
export const rankLabel = (card: string): string => (card[0] === "T" ? "10" : card[0]);

/** It takes a card, or a suit alone. */
export const isRed = (card: string): boolean => /[DH]$/.test(card);
