"""A club's bot needs no minding."""

from random import Random
from threading import Thread

import pytest

from facedown.client import Player
from facedown.games import GAMES
from tests.support.clubs import Club, status
from tests.support.server import PATIENCE, eventually


def choose(state):
    if state["options"]["hand_size"] == 6:
        raise ZeroDivisionError
    return GAMES["strategery"].random_action(state["prompt"], Random(state["version"]))


class Night:
    def __init__(self, server):
        self.server, self.club = server, Club(server)
        link = f"{server.url}/c/{self.club.code}"
        self.player = Player.sign_in(link, "Robo", bot=True, patience=0)
        self.joined = self.player.join_club(link)
        self.club.ids.append(self.club.info["members"][-1]["id"])

    def challenge(self, by, **terms):
        """Returns the code of its room, once the bot has accepted."""
        guest = self.club.guests[by]
        before = {room["code"] for room in guest.get("/api/me/rooms")}
        self.club.challenge(by, 3, **terms)
        return eventually(lambda: {room["code"] for room in guest.get("/api/me/rooms")} - before).pop()

    def ending(self, code):
        match = self.club.organiser.get(f"/api/rooms/{code}")["match"]
        return eventually(lambda: self.club.organiser.get(f"/api/matches/{match}")["result"])["reason"]


@pytest.fixture
def night(start_server):
    return Night(start_server(claim_after=1))


def test_it_plays_several_at_once_whatever_befalls_either_side(night):
    club, (ada, ben, _) = night.club, night.club.guests
    bot = Thread(target=night.joined.play, args=[choose], kwargs={"games": ["strategery"]}, daemon=True)
    bot.start()
    forgotten, unmet = night.challenge(2, pace="slow"), night.challenge(1)
    assert night.ending(unmet) == "aborted"

    table = ada.sit(night.challenge(0))
    table.reach(1)
    table.send("draw")
    table.until(lambda me: me.room["offers"]["draw"] is not None)
    table.until(lambda me: me.room["offers"]["draw"] is None)
    table.send("resign")
    table.reach(2)
    table.send("rematch")
    table.until(lambda me: me.state["result"] is None and me.room["begun"])
    table.close()
    assert night.ending(table.code) == "abandoned"

    night.server.restart()
    broken = ben.sit(night.challenge(1, options={"hand_size": 6}, pace="slow"))
    assert broken.until(lambda me: me.state["result"]).state["result"]["winner"] != 1
    slow = club.guests[2].sit(forgotten)
    slow.act()
    slow.until(lambda me: me.prompt and me.prompt["kind"] == "move")

    route = club.tournament(entrants=1, pace="slow")
    eventually(lambda: len(ada.get(route)["standings"]) == 2)
    ada.sit(ada.post(f"{route}/rounds")["rounds"][0][0]["room"]).reach(1)
    assert status(ada, "DELETE", f"{club.route}/members/{club.ids[3]}") == 204
    bot.join(PATIENCE)
    assert not bot.is_alive()


def test_one_room_at_a_time_does_not_wait_for_a_challenger_who_has_gone(night):
    night.club.challenge(0, 3)
    assert next(night.joined.rooms(games=["strategery"])).play(choose)["reason"] == "aborted"
