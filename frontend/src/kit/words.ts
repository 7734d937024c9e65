// The words of the parts that the pages and the games share.
const ranks: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const suits: Record<string, string> = { S: "spades", C: "clubs", D: "diamonds", H: "hearts" };

export const words = {
  card: (rank: string, suit: string) => `${ranks[rank] ?? rank} of ${suits[suit]}`,
  rank: (rank: string) => (rank === "T" ? "10" : rank),
  faceDown: "a face-down card",
  confirm: "Confirm",
  cancel: "Cancel",
  close: "Close",
  dismissHint: "Got it",
};
