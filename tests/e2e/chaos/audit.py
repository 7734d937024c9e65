"""Compares what a table's players sent, and were told was not sent, with what the database holds."""

import json

ENDINGS = ("resign", "draw")
BY_THE_RULES = ("score", "eliminated", "quiet")


def audit(server, table):
    """Returns each disagreement, in words."""
    problems = [] if table.is_finished else ["the matches were not finished"]
    matches = server.query(
        "SELECT reason FROM matches WHERE room_code = :code ORDER BY number", code=table.code
    )
    reasons = [reason for (reason,) in matches]
    if len(reasons) != 2 or reasons[0] not in BY_THE_RULES or reasons[1] not in ("resigned", "agreed"):
        problems.append(f"the matches ended as {reasons}")
    for player in table.players:
        problems += [
            f"seat {player.seat}: {each}" for each in player.problems + _audit_seat(server, table, player)
        ]
    return problems


def _audit_seat(server, table, player):
    def rows(sql):
        return server.query(sql, code=table.code, seat=player.seat)

    items = [item for item in player.sent if item["id"] not in player.not_sent]
    messages = [item["message"] for item in items if item["kind"] != "table"]
    steps = rows(
        "SELECT match_id, version, action FROM steps JOIN matches ON matches.id = match_id "
        "WHERE room_code = :code AND seat = :seat ORDER BY number, version"
    )
    steps = [(match, version, json.loads(action)) for match, version, action in steps]
    rooms = rows(
        "SELECT room_code FROM seats WHERE seat = 0 AND player_id IN "
        "(SELECT player_id FROM seats WHERE room_code = :code AND seat = :seat)"
    )
    # An offer leaves nothing behind but its receipt.
    receipts = rows("SELECT id FROM receipts WHERE room_code = :code AND seat = :seat")
    pairs = {
        "chat lines": (
            [message["text"] for message in messages if message["type"] == "chat"],
            [
                text
                for (text,) in rows(
                    "SELECT text FROM chat WHERE room_code = :code AND seat = :seat ORDER BY revision"
                )
            ],
        ),
        "moves": (
            [message["action"] for message in messages if message["type"] == "act"],
            [action for _, _, action in steps if action["kind"] not in ENDINGS],
        ),
        "new rooms": (len(items) - len(messages), len(rooms)),
        "receipts": (
            sorted(item["id"] for item in items if item["kind"] != "table"),
            sorted(bytes(receipt).decode() for (receipt,) in receipts),
        ),
    }
    problems = [
        f"{name}: sent {sent}, but stored {stored}"
        for name, (sent, stored) in pairs.items()
        if sent != stored
    ]

    # An offer of a draw ends the match too if it crosses the other's.
    def ending(match, version, kind):
        return match, None if kind == "resign" else version, kind  # a resignation stands in any position

    asked = {
        ending(each["match"], each.get("version", 0) + 1, each["type"]): each
        for each in sorted(messages, key=lambda each: bool(each.get("accept")))
        if each["type"] in ENDINGS
    }
    may_end = set(asked)
    must_end = {key for key, each in asked.items() if each["type"] == "resign" or each.get("accept")}
    ended = {
        ending(match, version, action["kind"])
        for match, version, action in steps
        if action["kind"] in ENDINGS
    }
    if not must_end <= ended <= may_end:
        problems.append(f"endings: sent {may_end}, but stored {ended}")
    return problems
