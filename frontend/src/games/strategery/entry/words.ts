// The words that the home page needs.
export const words = {
  name: "Strategery",
  kicker: "Duel · twenty squares",
  pitch: "Chess with a hand of cards. Queens sweep, jacks leap, and a humble 2 can fell a king.",
  credit: "An idea from the Halfbakery",
  handSize: "Cards dealt to each player",
  handSizeHelp: "Five start on the board and the rest are your reserves. More cards make a longer match.",
  dealt: (count: number) => `${count} cards each`,
};
