"""A tournament's standings as a file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from facedown.clubs.namesakes import numbered
from facedown.clubs.wire import TournamentInfo

# A spreadsheet takes a cell that starts so for a formula, and may start a cell after any separator.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])""")


def _as_text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", cell)


def standings_csv(
    tournament: TournamentInfo, headings: Sequence[str], withdrawn: str, *, decimal_comma: bool
) -> bytes:
    """The headings replace the English ones, from the left. If anyone has withdrawn, a last column says so.

    Where numbers have a decimal comma, spreadsheets expect semicolons between cells.
    """

    def number(value: float) -> str:
        return f"{value:g}".replace(".", "," if decimal_comma else ".")

    by_round = [
        {
            player: points
            for each in pairings
            if each["result"]
            for player, points in zip(each["players"], each["points"], strict=True)
        }
        for pairings in tournament["rounds"]
    ]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    rounds = [f"Round {number}" for number in range(1, len(by_round) + 1)]
    english = ["Rank", "Name", "Points", "Tie-break", "Wins", *rounds]
    anyone_withdrew = any(row["withdrawn"] for row in tournament["standings"])
    if anyone_withdrew:
        english.append("Status")
    writer.writerow(map(_as_text, [*headings[: len(english)], *english[len(headings) :]]))
    for row in tournament["standings"]:
        player = row["player"]
        name = _as_text(numbered(tournament["names"][player], tournament["namesakes"].get(player)))
        scored = [number(points[player]) if player in points else "" for points in by_round]
        status = [_as_text(withdrawn) if row["withdrawn"] else ""] if anyone_withdrew else []
        writer.writerow(
            [row["rank"], name, number(row["points"]), number(row["tiebreak"]), row["wins"], *scored, *status]
        )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for a local code page
