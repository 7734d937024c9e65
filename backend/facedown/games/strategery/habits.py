"""A player's habits, for a dossier. A row counts once it has turned face up."""

from collections.abc import Iterator, Sequence
from typing import get_args

from facedown.engine.cards import Card
from facedown.engine.habits import Played, Rate, Trial, rate
from facedown.engine.types import SEATS, Seat, other
from facedown.games.strategery.board import FILES, HOME_ROWS
from facedown.games.strategery.combat import VALUES
from facedown.games.strategery.state import Board, new_piece
from facedown.games.strategery.views import legal_moves
from facedown.games.strategery.wire import Event, Habits, RowCard, Square

_ROW_CARDS: tuple[RowCard, ...] = get_args(RowCard)
_EVEN = 0.5


def read(matches: Sequence[Played[Event]]) -> Habits:
    rows = [
        event["rows"][seat] for seat, events in matches for event in events if event["kind"] == "revealed"
    ]
    return {
        "rows": len(rows),
        "places": [{"card": card, "files": _by_file(rows, card)} for card in _ROW_CARDS],
        "trades": rate(Trial(made, _EVEN) for match in matches for made in _trades_made(match)),
    }


def _by_file(rows: Sequence[Sequence[Card]], wanted: RowCard) -> list[Rate]:
    """How often the `wanted` card stood on each file, tested against a shuffle of the same row."""
    found = []
    for row in rows:
        ranks = [card[0] for card in row]
        rank = max(ranks, key=VALUES.__getitem__) if wanted == "highest" else wanted
        if rank in ranks:
            found.append([Trial(each == rank, ranks.count(rank) / len(ranks)) for each in ranks])
    comparisons = len(FILES) * len(_ROW_CARDS)
    return [rate((row[file] for row in found), comparisons) for file in range(len(FILES))]


def _trades_made(match: Played[Event]) -> Iterator[bool]:
    """For each turn with a new trade available, whether the player traded. A standing one counts once."""
    board: Board = {}
    offered: set[tuple[Card, Card]] = set()
    for event in match.events:
        if event["kind"] == "revealed":
            for seat in SEATS:
                for square, card in zip(HOME_ROWS[seat], event["rows"][seat], strict=True):
                    board[square] = new_piece(seat, card)
        elif event["kind"] == "placed":
            board[event["square"]] = event["piece"]
        elif event["kind"] == "moved" or event["kind"] == "attacked":
            if event["seat"] == match.seat:
                trades = list(_trades(board, match.seat))
                pairs = {(board[origin]["card"], board[target]["card"]) for origin, target in trades}
                if pairs - offered:
                    yield (event["from"], event["to"]) in trades
                offered |= pairs
            mover = board.pop(event["from"])
            if event["kind"] == "moved" or event["outcome"] == "wins":
                board[event["to"]] = mover
            elif event["outcome"] == "both":
                del board[event["to"]]


def _trades(board: Board, seat: Seat) -> Iterator[tuple[Square, Square]]:
    """The attacks that take a piece, and lose the attacker or leave it to be taken at once."""
    for move in legal_moves(board, seat):
        origin, target = move["from"], move["to"]
        if move["outcome"] == "wins":
            after = board.copy()
            after[target] = after.pop(origin)
            replies = legal_moves(after, other(seat))
            if any(reply["to"] == target and reply["outcome"] != "loses" for reply in replies):
                yield origin, target
        elif move["outcome"] == "both":
            yield origin, target
