// What an alert says. The service worker is one file, so it shares no words with the page.

/** docs/alerts.md has the kinds, and the fields of each. */
export interface Alert {
  kind: string;
  path: string;
  game?: string;
  opponent?: string;
  seconds?: number;
  outcome?: "won" | "lost" | "drawn" | "aborted";
}

function timeLeft(seconds: number): string {
  if (seconds >= 7200) return `You have about ${Math.round(seconds / 3600)} hours left`;
  if (seconds >= 100) return `You have about ${Math.round(seconds / 60)} minutes left`;
  return seconds > 1 ? `You have ${seconds} seconds left` : "Your time is running out";
}

const OUTCOMES = {
  won: "You won the match",
  lost: "You lost the match",
  drawn: "The match is drawn",
  aborted: "The match was called off",
};

const TITLES: Record<string, ((alert: Alert) => string) | undefined> = {
  joined: ({ opponent }) => `${opponent} has joined your table`,
  challenge: ({ opponent }) => `${opponent} challenges you`,
  started: () => "Your match has begun",
  turn: () => "Your turn",
  draw: ({ opponent }) => `${opponent} offers a draw`,
  rematch: ({ opponent }) => `${opponent} wants a rematch`,
  clock: ({ seconds = 0 }) => timeLeft(seconds),
  ended: ({ outcome }) => (outcome ? OUTCOMES[outcome] : "The match has ended"),
};

export const words = {
  title: (alert: Alert) => TITLES[alert.kind]?.(alert) ?? "There is news on Facedown",
  body: ({ game, opponent }: Alert) => (game ? `${game} with ${opponent}` : ""),
};
