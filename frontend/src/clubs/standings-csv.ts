import words from "messages:clubs/page";
import type { TournamentSummary } from "../api/wire";

/** Where to download the standings, with headings in the page's language. */
export function csvAddress({ id, rounds_begun }: TournamentSummary): string {
  const { csvHeadings, points, tiebreak } = words.standings;
  const rounds = Array.from({ length: rounds_begun }, (_, index) =>
    words.tournament.round({ round: index + 1 }),
  );
  // The browser's number format shows which decimal mark the visitor's spreadsheet expects.
  const decimal = (0.5).toLocaleString(navigator.language).includes(",") ? "comma" : "point";
  const query = new URLSearchParams({ decimal });
  for (const heading of [csvHeadings.rank, csvHeadings.name, points, tiebreak, csvHeadings.wins, ...rounds])
    query.append("heading", heading);
  return `api/tournaments/${id}/standings.csv?${query}`;
}
