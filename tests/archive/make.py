"""Adds this release's folder to the archive: `python -m tests.archive.make`.

A folder that has been released is never changed: every later release must open it. Its tokens and keys
are those of a server that ran only for this.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.support.clubs import Club
from tests.support.seats import Duel, Guest
from tests.support.server import ServerProcess, eventually, facedown, query

CLOCK = {"seconds": 30 * 86400, "increment": 5}
# The game, its terms, how many steps to play, and whether to resign then.
MATCHES = {
    "jack-finished": ("yukatan-jack", {}, 10_000, False),
    "jack-boulder-finished": (
        "yukatan-jack",
        {"options": {"boulder": True, "reveals": "once"}},
        10_000,
        False,
    ),
    "jack-in-play": (
        "yukatan-jack",
        {"options": {"tiebreak": True}, "clock": CLOCK, "pace": "slow"},
        14,
        False,
    ),
    "strategery-finished": ("strategery", {"options": {"hand_size": 6}}, 10_000, False),
    "strategery-resigned": ("strategery", {}, 12, True),
    "strategery-in-play": ("strategery", {"clock": CLOCK}, 14, False),
    "strategery-in-set-up": ("strategery", {}, 1, False),
}


def play(server, folder, name):
    game, terms, steps, resigns = MATCHES[name]
    duel = Duel(server, game, names=("Zoë", "李"), **terms)
    duel.play(steps)
    route = f"/api/matches/{duel.state['match']}"
    if resigns:
        duel.resign(1)
        eventually(lambda: server.http.get(f"{route}/review").json()["review"])
    if duel.state["result"]:
        (folder / f"{name}.json").write_bytes(server.http.get(f"{route}/record").content)
    duel.seats[0].send("chat", text="Again? 🂡")
    duel.seats[1].send("rematch" if duel.state["result"] else "draw")
    for seat in duel.seats * 2:
        seat.drain()
    return seen(duel.guests, duel.code)


def seen(guests, code):
    sockets = [guest.sit(code) for guest in guests]
    lasting = ("game", "options", "match", "offers", "clock", "pace", "series", "commitment")
    return {
        "code": code,
        "tokens": [guest.token for guest in guests],
        "room": {key: sockets[0].room[key] for key in lasting},
        "states": [
            {key: each.state[key] for key in ("version", "view", "prompt", "result")} for each in sockets
        ],
    }


def club_member(server):
    """What a player in a club has beyond their rooms, and the answers that show it."""
    club = Club(server, ["Zoë", "李", "Cy"])
    tournament, member = club.tournament(), club.organiser
    for pairing in member.post(f"{tournament}/rounds")["rounds"][0]:
        if pairing["room"]:
            duel = club.sit(pairing)
            duel.play(4)
            duel.resign()
            duel.close()
    origin = {"match": duel.state["match"], "version": 3, "seat": 0}
    routes = [tournament, f"{club.route}/members/{duel.guests[0].get('/api/me')['id']}", "/api/push"]
    return {
        "token": member.token,
        "cookie": server.http.post("/api/session", json={"token": member.token})
        .headers["set-cookie"]
        .split(";")[0],
        "recovery": member.post("/api/me/recovery")["secret"],
        "answers": {route: member.get(route) for route in routes},
        "practice": member.create("strategery", bot="easy", **{"from": origin}),
    }


def main():
    folder = Path(__file__).parent / version("facedown")
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, ServerProcess(scratch, bot_pause=60) as server:
        rooms = {name: play(server, folder, name) for name in MATCHES}
        host = Guest(server)
        rooms["bot-to-move"] = seen([host], host.create("strategery", bot="medium"))
        member = club_member(server)
        server.stop()
        backup = facedown("backup", folder / "facedown.sqlite", "--database", server.database)
        assert backup.returncode == 0, backup.stderr
    query(folder / "facedown.sqlite", "PRAGMA journal_mode=DELETE")
    (folder / "seen.json").write_text(json.dumps(rooms, ensure_ascii=False), encoding="utf-8")
    (folder / "member.json").write_text(json.dumps(member, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
