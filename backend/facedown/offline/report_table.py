"""A playtest's figures, in the rows that both the terminal and the page show."""

from typing import NamedTuple

from facedown.offline.playtest import Mean, Report, Share
from facedown.offline.series import BUILT_IN


class Figure(NamedTuple):
    value: float
    low: float
    high: float
    matches: int
    is_share: bool = True

    def __str__(self) -> str:
        value, low, high = (f"{each:.0%}" if self.is_share else f"{each:.0f}" for each in self[:3])
        return f"{value} ({low} to {high})"


def figures(report: Report) -> dict[str, Figure]:
    """By label."""
    shares = {
        "The first mover's points": report["first_mover"],
        "The stronger deal's points": report["stronger_deal"],
        "Points when seeing the other's secrets": report["peeking"],
        **{
            f"{level}'s points against {below}": share
            for below, (level, share) in zip(BUILT_IN, report["levels"].items(), strict=False)
        },
        **{
            f"easy's against medium, with a head start of {size}": share
            for size, share in report["head_starts"].items()
        },
        "Draws": report["draws"],
    }
    return {
        **{label: of_share(share) for label, share in shares.items() if share},
        "Steps in a match": _of_mean(report["length"], is_share=False),
        "How far through it is still open": _of_mean(report["open_until"], is_share=True),
    }


def of_share(share: Share) -> Figure:
    return Figure(share["share"], *share["interval"], share["matches"])


def _of_mean(mean: Mean, is_share: bool) -> Figure:
    return Figure(mean["mean"], *mean["interval"], mean["matches"], is_share)


def rows(reports: list[Report]) -> list[list[str]]:
    """Each has a label, a figure for each report, and the count of matches behind the first."""
    columns = [figures(report) for report in reports]
    return [
        [label, *(str(column.get(label, "-")) for column in columns), str(figure.matches)]
        for label, figure in columns[0].items()
    ]
