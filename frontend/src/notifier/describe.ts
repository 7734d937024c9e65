// What an alert says.
import words from "messages:app/notifier";
import type { Named } from "../api/wire";
import { occupantName } from "../common/names";

/** docs/reference/alerts.md has the kinds, and the fields of each. */
export interface Alert {
  kind: string;
  path: string;
  game?: string;
  opponent?: string;
  bot?: Named["bot"];
  seconds?: number;
  outcome?: "won" | "lost" | "drawn" | "aborted";
  forfeit?: boolean;
}

const opponentIn = ({ opponent = "", bot }: Alert) => occupantName({ name: opponent, bot });

function timeLeft(seconds: number): string {
  if (seconds >= 7200) return words.hoursLeft({ count: Math.round(seconds / 3600) });
  if (seconds >= 100) return words.minutesLeft({ count: Math.round(seconds / 60) });
  return seconds > 1 ? words.secondsLeft({ count: seconds }) : words.runningOut;
}

export function title(alert: Alert): string {
  const { kind, seconds = 0, outcome } = alert;
  switch (kind) {
    case "joined":
    case "waiting":
    case "away":
    case "challenge":
    case "draw":
    case "rematch":
      return words[kind]({ opponent: opponentIn(alert) });
    case "started":
    case "turn":
      return words[kind];
    case "clock":
      return timeLeft(seconds);
    case "ended":
      return (alert.forfeit ? words.forfeited : words.ended)({ outcome: outcome ?? null });
    default:
      return words.news;
  }
}

export function body(alert: Alert): string {
  const { game, kind, seconds } = alert;
  if (!game) return "";
  const table = words.body({ game, opponent: opponentIn(alert) });
  return seconds === undefined || kind === "clock" ? table : `${table}\n${timeLeft(seconds)}`;
}
