import words from "messages:clubs/page";
import type { TournamentState } from "../api/wire";

/** Where to download the standings, with headings in the page's language. */
export function csvAddress({ id, rounds_begun }: TournamentState): string {
  const { csvHeadings, points, tiebreak, hasWithdrawn } = words.standings;
  const rounds = Array.from({ length: rounds_begun }, (_, index) =>
    words.tournament.round({ round: index + 1 }),
  );
  // The device's number format shows which decimal mark its spreadsheet expects. `navigator.language` may be
  // no valid tag, such as en-US@posix, so it is not passed.
  const decimal = (0.5).toLocaleString().includes(",") ? "comma" : "point";
  const query = new URLSearchParams({ decimal, withdrawn: hasWithdrawn });
  for (const heading of [
    csvHeadings.rank,
    csvHeadings.name,
    points,
    tiebreak,
    csvHeadings.wins,
    ...rounds,
    csvHeadings.status,
  ])
    query.append("heading", heading);
  return `api/tournaments/${id}/standings.csv?${query}`;
}
