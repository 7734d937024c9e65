export const words = {
  title: (game: string) => `Learn ${game}`,
  names: ["You", "Coach"] as [string, string],
  progress: (number: number, count: number) => `${number} of ${count}`,
  right: "Well done",
  wrong: "Not quite",
  showMe: "Show me",
  skip: "Skip",
  next: "Next",
  again: "Try again",
  finished: "You are ready to play",
  restart: "Start over",
  leave: "Leave the lesson",
};
