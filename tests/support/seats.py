"""Players and watchers who speak the protocol over real sockets."""

import json
import ssl
from random import Random, getrandbits

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from facedown.games import GAMES
from tests.support.server import PATIENCE


class Guest:
    def __init__(self, server, name="Guest", token=None):
        self.server = server
        if token is None:
            answer = server.http.post("/api/players", json={"name": name})
            assert answer.status_code == 201, answer.text
            token = answer.json()["token"]
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"}

    def on(self, server):
        """The same player, through another server."""
        return Guest(server, token=self.token)

    def request(self, method, path, body=None):
        return self.server.http.request(method, path, json=body, headers=self.headers)

    def get(self, path):
        return self.request("GET", path).raise_for_status().json()

    def post(self, path, body=None):
        return self.request("POST", path, body).raise_for_status().json()

    def create(self, game, **terms):
        """Returns the room's code."""
        return self.post("/api/rooms", {"game": game, **terms})["code"]

    def join(self, code):
        return self.post(f"/api/rooms/{code}/join")["seat"]

    def sit(self, code, **hello):
        return Socket(self.server, code).hello(self.token, **hello)


class Socket:
    """Keeps all that it was sent in `texts` and `messages`, and the latest `room` and `state`."""

    def __init__(self, server, code=None, path=None, **options):
        url = f"{server.url.replace('http', 'ws', 1)}/ws/{path or f'rooms/{code}'}"
        options = {
            "proxy": None,
            "open_timeout": PATIENCE,
            "close_timeout": 1,
            "max_queue": None,
            "ping_interval": None,
            **options,
        }
        if url.startswith("wss"):
            # This client writes while its other thread reads TLS 1.3's session ticket, and may then hang.
            options["ssl"] = ssl.create_default_context()
            options["ssl"].maximum_version = ssl.TLSVersion.TLSv1_2
        self.connection = connect(url, **options).__enter__()
        self.code = code
        self.texts, self.messages = [], []
        self.room = self.state = None

    def hello(self, token=None, **more):
        self.send("hello", token=token, **more)
        if self.expect("room")["match"]:
            self.expect("state")
        return self

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        text = self.connection.recv(PATIENCE)
        message = json.loads(text)
        self.texts.append(text)
        self.messages.append(message)
        if message["type"] in ("room", "state"):
            setattr(self, message["type"], message)
        return message

    def expect(self, kind):
        """The next message of that type. An error on the way fails the test."""
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, condition):
        while not condition(self):
            assert (message := self.receive())["type"] != "error", message
        return self

    def reach(self, version):
        return self.until(lambda me: me.state and me.state["version"] >= version).state

    def drain(self):
        """All that the server has to say by now."""
        start = len(self.messages)
        self.send("ping")
        while self.receive()["type"] != "pong":
            pass
        return self.messages[start:-1]

    def refused(self, kind, **fields):
        """Sends a message, and returns the code of its error."""
        self.send(kind, **fields)
        return self.expect("error")["code"]

    def closed(self):
        """Reads on until the server closes the socket. Returns the close code, if there was one."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closing:
            return closing.rcvd and closing.rcvd.code

    @property
    def states(self):
        return [message for message in self.messages if message["type"] == "state"]

    @property
    def prompt(self):
        return self.state["prompt"]

    def random_action(self, random=None):
        return GAMES[self.room["game"]].random_action(self.prompt, random or Random(getrandbits(64)))

    def act(self, action=None):
        self.send("act", prompt=self.prompt["id"], action=action or self.random_action())

    def close(self):
        self.connection.close()


def watch(server, code, **hello):
    return Socket(server, code).hello(None, **hello)


class Duel:
    """Two new players at a match that has begun. `far` is a second server, for the guest."""

    def __init__(self, server, game, far=None, names=("Host", "Guest"), until_begun=True, **terms):
        self.guests = [Guest(server, names[0]), Guest(far or server, names[1])]
        self.code = self.guests[0].create(game, **terms)
        self.guests[1].join(self.code)
        self.reconnect(until_begun)

    @classmethod
    def resumed(cls, guests, code, **hello):
        duel = cls.__new__(cls)
        duel.guests, duel.code = guests, code
        duel.reconnect(**hello)
        return duel

    def reconnect(self, until_begun=True, **hello):
        self.seats = [guest.sit(self.code, **hello) for guest in self.guests]
        # With two servers, the first may not have heard yet that the guest has joined.
        for seat in self.seats:
            seat.until(lambda me: me.state and all(each["online"] for each in me.room["seats"]))
            if until_begun and hello.get("looking") is not False:
                seat.until(lambda me: me.room["begun"] or me.state["result"])

    @property
    def state(self):
        return self.seats[0].state

    @property
    def mover(self):
        return next(seat for seat in self.seats if seat.prompt)

    @property
    def waiter(self):
        return self.seats[1 - self.seats.index(self.mover)]

    def settle(self, version):
        return [seat.reach(version) for seat in self.seats]

    def step(self, random=None):
        version = self.state["version"]
        self.mover.act(self.mover.random_action(random))
        return self.settle(version + 1)

    def play(self, steps=10_000, random=None):
        """Plays at random for so many steps, or to the end. Returns the result, if there is one."""
        for _ in range(steps):
            if not self.state["result"]:
                self.step(random)
        return self.state["result"]

    def resign(self, seat=0):
        version = self.state["version"]
        self.seats[seat].send("resign")
        self.settle(version + 1)

    def close(self):
        for seat in self.seats:
            seat.close()
