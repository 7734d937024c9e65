"""A playtest as one HTML file, with its plots and records inside it."""

import json
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape

from facedown.offline.playtest import OPEN_FROM, TENTHS, Findings
from facedown.offline.report_table import figures, of_share, rows

_COLOURS = ("#1f6fb2", "#c4571a")
_LEFT, _WIDTH, _HEIGHT = 270, 400, 160  # of a plot's axes
_BINS = 20
_STYLE = """
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif }
table { width: 100%; border-collapse: collapse }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #ccc; text-align: left }
svg { width: 100%; font-size: 13px } line { stroke: #ccc }
"""


def page(findings: Sequence[Findings]) -> str:
    """For one set of options, or two side by side."""
    series = findings[0].series
    title = escape(f"{series.rules.name}: a playtest")
    headings = ["", *(_named(each, colour) for each, colour in _coloured(findings)), "Matches"]
    table = [
        _row("th", headings),
        *(_row("td", [*map(escape, row)]) for row in rows([f.report for f in findings])),
    ]
    oddest = [
        f"<p>{_named(each, colour)}</p><ul>{''.join(_records(each))}</ul>"
        for each, colour in _coloured(findings)
    ]
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{title}</title><style>{_STYLE}</style>
<h1>{title}</h1>
<p>Between {series.first} computer players, unless a row names others, with seed {series.seed}.
A draw is half a point. Each range is a 95% interval.</p>
<table>{"".join(table)}</table>
<h2>Who gains</h2>{_intervals(findings)}
<h2>How late a match is open</h2>
<p>The matches in which either player could still expect {OPEN_FROM:.0%} of the points.</p>
{_openness(findings)}
<h2>Steps in a match</h2>{_lengths(findings)}
<h2>The oddest matches</h2>
<p>Save one, and see it with <code>facedown replay FILE</code>.</p>
{"".join(oddest)}
</html>
"""


def _coloured(findings: Sequence[Findings]) -> Iterator[tuple[Findings, str]]:
    return zip(findings, _COLOURS, strict=False)


def _named(findings: Findings, colour: str) -> str:
    return f'<b style="color: {colour}">{escape(findings.series.options.in_words())}</b>'


def _row(tag: str, cells: list[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>"


def _records(findings: Findings) -> Iterator[str]:
    for name, number in findings.oddest().items():
        _, record = findings.series.outcome_and_record(number)
        data = b64encode(json.dumps(record).encode()).decode()
        link = f'<a download="{name.replace(" ", "-")}.json" href="data:application/json;base64,{data}">'
        yield f"<li>{link}The {name}</a>, of {len(record['steps'])} steps</li>"


def _plot(label: str, left: int, height: int, ticks: Sequence[str], marks: list[str]) -> str:
    """`ticks` label evenly spaced lines, from the left of the axis to its right."""
    width = _LEFT + _WIDTH - left
    grid = [
        f'<line x1="{x}" x2="{x}" y2="{height}"/>'
        f'<text x="{x}" y="{height + 16}" text-anchor="middle">{tick}</text>'
        for index, tick in enumerate(ticks)
        for x in [left + width * index / (len(ticks) - 1)]
    ]
    box = f"0 -10 {_LEFT + _WIDTH + 30} {height + 34}"
    return f'<svg viewBox="{box}" role="img" aria-label="{label}">{"".join(grid + marks)}</svg>'


def _intervals(findings: Sequence[Findings]) -> str:
    labels = [label for label in figures(findings[0].report) if "points" in label.lower()]
    marks = [f'<text y="{32 * row + 20}">{escape(label)}</text>' for row, label in enumerate(labels)]
    for offset, (each, colour) in enumerate(_coloured(findings)):
        for label, figure in figures(each.report).items():
            if label in labels:
                y = 32 * labels.index(label) + 12 + 9 * offset
                x, low, high = (_LEFT + _WIDTH * value for value in figure[:3])
                marks.append(f'<path d="M{low:.1f} {y}H{high:.1f}" stroke="{colour}" stroke-width="2"/>')
                marks.append(f'<circle cx="{x:.1f}" cy="{y}" r="4" fill="{colour}"/>')
    return _plot("Shares of the points", _LEFT, 32 * len(labels), ["0%", "25%", "50%", "75%", "100%"], marks)


def _curve(heights: Sequence[float], steps: int) -> list[str]:
    """Points from the left, `steps` of which would span the axis. A height is from 0 to 1."""
    width = _LEFT + _WIDTH - 50
    return [
        f"{50 + width * at / steps:.1f},{_HEIGHT * (1 - height):.1f}" for at, height in enumerate(heights)
    ]


def _scale(top: float) -> list[str]:
    return [f'<text y="{_HEIGHT * (1 - part) + 4}">{top * part:.0%}</text>' for part in (0, 0.5, 1)]


def _openness(findings: Sequence[Findings]) -> str:
    marks = _scale(1)
    for each, colour in _coloured(findings):
        shares = [of_share(share)[:3] for share in each.report["open_by_tenth"]]
        line, low, high = (_curve(heights, len(TENTHS)) for heights in zip(*shares, strict=True))
        marks.append(f'<polygon points="{" ".join(low + high[::-1])}" fill="{colour}" opacity=".15"/>')
        marks.append(f'<polyline points="{" ".join(line)}" fill="none" stroke="{colour}" stroke-width="2"/>')
    return _plot(
        "Open matches, from the deal to the end", 50, _HEIGHT, ["The deal", "Halfway", "The end"], marks
    )


def _lengths(findings: Sequence[Findings]) -> str:
    size = max(match.steps for each in findings for match in each.observed) // _BINS + 1
    counts = [Counter(round(match.steps / size) for match in each.observed) for each in findings]
    shares = [[count[bin] / count.total() for bin in range(_BINS + 1)] for count in counts]
    top = max(map(max, shares))
    marks = _scale(top)
    for heights, colour in zip(shares, _COLOURS, strict=False):
        line = " ".join(_curve([height / top for height in heights], _BINS))
        marks.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
    ticks = [str(size * bin) for bin in range(0, _BINS + 1, 5)]
    return _plot("The share of matches of each length", 50, _HEIGHT, ticks, marks)
