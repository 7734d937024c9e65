// The words that the home page needs.
export const words = {
  name: "Yukatan Jack",
  kicker: "Bluff · six runs",
  pitch: "Twelve cards lie between Jack and daylight. One of you laid them. The other must walk them.",
  credit: "By Spoiled Flush Games",
  options: {
    boulder: "Boulder",
    boulderAbout: "Traps use a 20-sided die: it is rolled, or flicked at Jack.",
    once: "One reveal only",
    onceAbout: "Two cards turn up before Jack’s first move, not before each.",
    tiebreak: "Tiebreak",
    tiebreakAbout: "Equal totals lead to more runs, up to 16 in all.",
    eachMoveSummary: "Two cards turn up before every move",
    onceSummary: "Two cards turn up before the first move only",
    boulderSummary: "Traps use the boulder",
    tiebreakSummary: "Ties are played off",
  },
};
