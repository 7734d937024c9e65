// What an alert says.
import common from "messages:app/common";
import words from "messages:app/notifier";

/** docs/reference/alerts.md has the kinds, and the fields of each. */
export interface Alert {
  kind: string;
  path: string;
  game?: string;
  opponent?: string;
  seconds?: number;
  outcome?: "won" | "lost" | "drawn" | "aborted";
}

/** The server's default names are English. The worker can't import the page's code for them. */
function translated(name: string): string {
  const level = /^Computer \((easy|medium|hard)\)$/.exec(name)?.[1];
  if (level) return common.computer({ level });
  return name === "Guest" ? common.guest : name === "Anonymous" ? common.anonymous : name;
}

function timeLeft(seconds: number): string {
  if (seconds >= 7200) return words.hoursLeft({ count: Math.round(seconds / 3600) });
  if (seconds >= 100) return words.minutesLeft({ count: Math.round(seconds / 60) });
  return seconds > 1 ? words.secondsLeft({ count: seconds }) : words.runningOut;
}

export function title({ kind, opponent = "", seconds = 0, outcome }: Alert): string {
  switch (kind) {
    case "joined":
    case "challenge":
    case "draw":
    case "rematch":
      return words[kind]({ opponent: translated(opponent) });
    case "started":
    case "turn":
      return words[kind];
    case "clock":
      return timeLeft(seconds);
    case "ended":
      return words.ended({ outcome: outcome ?? null });
    default:
      return words.news;
  }
}

export const body = ({ game, opponent = "" }: Alert): string =>
  game ? words.body({ game, opponent: translated(opponent) }) : "";
