// The words for a match on show, live or replayed.
export const words = {
  youWin: "You win",
  wins: (name: string) => `${name} wins`,
  drawn: "A draw",
  aborted: "No result",
  abortedWhy: "The match was called off before both players had seen it.",
  agreed: "Both players agreed.",
  youLost: {
    resigned: "You resigned.",
    time: "You ran out of time.",
    abandoned: "You were away for too long.",
  },
  lost: {
    resigned: (name: string) => `${name} resigned.`,
    time: (name: string) => `${name} ran out of time.`,
    abandoned: (name: string) => `${name} left the table.`,
  },
  ended: (winner: string, reason: string) => `${winner}. ${reason}`,

  log: "Log",
  logLabel: "The match so far",
  committed: (start: string) => `The deal’s fingerprint begins ${start}.`,
  skip: "Skip",
  skipLabel: "Skip the animation",
};
