// The words for a review's summary. Figures are whole percentage points of a player's chances.
const signed = (points: number) => `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}%`;
const whose = (name: string | null) => (name === null ? "Your" : `${name}’s`);

export const words = {
  reviewing: (percent: number) => `Weighing every decision: ${percent}%`,
  later: "The server is busy. The review will start as soon as it can.",
  progress: "Review",
  failed: "The server could not review this match. The replay still works.",

  story: "What each player’s decisions and luck did to their chances",
  chances: "Chances",
  you: "You",
  best: "Best",
  worst: "Worst",
  luck: "Luck",
  none: "None",
  signed,
  step: (version: number) => `Step ${version}`,
  inAll: "in all",
  bestOf: (name: string | null) => `${whose(name)} best decision:`,
  worstOf: (name: string | null) => `${whose(name)} worst decision:`,
  luckOf: (name: string | null) => `${whose(name)} luck, with a link to its largest piece:`,
};
