// What a member of a club may be told on any page.
export const words = {
  challenges: (name: string, game: string) => `${name} challenges you to ${game}.`,
  accept: "Accept",
  decline: "Decline",
  later: "Later",
  declined: (name: string) => `${name} declined your challenge.`,
  accepted: (name: string) => `${name} accepted your challenge.`,
  roundBegun: (round: number, club: string) => `Round ${round} has begun at ${club}.`,
  toTable: "Go to your table",
  here: "I’m here",
  returning: (club: string) => `Your match is over. You will be taken back to ${club} in a moment.`,
  returnNow: "Back to the club",
  stay: "Stay here",
};
