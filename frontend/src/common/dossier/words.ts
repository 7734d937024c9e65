export const words = {
  dossier: "Dossier",
  on: (name: string) => `Dossier on ${name}`,
  onMe: "How others see you",
  whose: "Whose habits",
  me: "You",
  basis: (matches: number, window: number) =>
    matches === 1
      ? "From what was shown in 1 match."
      : matches < window
        ? `From what was shown in ${matches} matches.`
        : `From what was shown in the latest ${matches} matches.`,
  noMatches: "There is no match to go by yet. Practice doesn’t count.",
  noticedNothing: "The computer noticed no habit of yours.",
};
