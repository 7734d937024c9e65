"""A club whose members speak the protocol."""

from tests.support.seats import Duel, Guest, Socket


class Club:
    """`guests` and `ids` are in the order of the names. The first is the organiser."""

    def __init__(self, server, names=("Ada", "Ben", "Cy"), name="Thursdays"):
        self.server = server
        self.guests = [Guest(server, name) for name in names]
        self.ids = [guest.get("/api/me")["id"] for guest in self.guests]
        self.organiser = self.guests[0]
        self.code = self.organiser.post("/api/clubs", {"name": name})["code"]
        for guest in self.guests:
            guest.post(f"{self.route}/join")

    @property
    def route(self):
        return f"/api/clubs/{self.code}"

    @property
    def info(self):
        return self.organiser.get(self.route)

    def challenge(self, by, opponent=None, **terms):
        body = {"game": "strategery", "opponent": None if opponent is None else self.ids[opponent], **terms}
        return f"/api/challenges/{self.guests[by].post(f'{self.route}/challenges', body)['id']}"

    def tournament(self, entrants=None, **terms):
        """Returns its route."""
        id = self.organiser.post(f"{self.route}/tournaments", {"game": "strategery", **terms})["id"]
        for guest in self.guests[:entrants]:
            guest.post(f"/api/tournaments/{id}/join")
        return f"/api/tournaments/{id}"

    def guest(self, id):
        return self.guests[self.ids.index(id)]

    def sit(self, pairing):
        return Duel.resumed([self.guest(id) for id in pairing["players"]], pairing["room"])


def follow(guest, path):
    socket = Socket(guest.server, path=path)
    socket.send("hello", token=guest.token)
    return socket


def status(guest, method, path, body=None):
    return guest.request(method, path, body).status_code
