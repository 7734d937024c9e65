"""A message means the same however the network cuts it up."""

import sys
from pathlib import Path

import pytest

from tests.support.seats import Duel
from tests.support.server import ServerProcess, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A process, so that uvloop does the reading."""
    with ServerProcess(tmp_path_factory.mktemp("framing")) as running:
        yield running
        assert running.errors() == []


def frame(payload, first=0x81):
    """Its mask is zero, so the payload goes as it is."""
    return bytes([first, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def chat(text):
    return b'{"type":"chat","text":"%s"}' % text.encode()


ONE, TWO = chat("one"), chat("two")
DECOY = frame(chat("decoy"))

READS = {
    "a frame in each": [frame(ONE), frame(TWO)],
    "both at once": [frame(ONE) + frame(TWO)],
    "cut in the header": [frame(ONE)[:1], frame(ONE)[1:], frame(TWO)],
    "in fragments": [frame(ONE[:9], 0x01), frame(b"", 0x89), frame(ONE[9:], 0x80), frame(TWO)],
    "a ping between": [frame(ONE), frame(b"hi", 0x89), frame(TWO)],
    "a payload that looks like a frame": [frame(ONE), frame(DECOY, 0x8A)[:6], DECOY, frame(TWO)],
}


def bytes_unread(client):
    """Of those that it sent: still in its own queue, or waiting in the server's."""
    near, far = (f"0100007F:{end[1]:04X}" for end in (client.getsockname(), client.getpeername()))
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    queues = {(row[1], row[2]): row[4].split(":") for row in rows}
    return int(queues[near, far][0], 16) + int(queues[far, near][1], 16)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the kernel's queues")
@pytest.mark.parametrize("reads", READS)
def test_messages_arrive_whole_and_in_order(server, reads):
    speaker, listener = Duel(server, "strategery").seats
    for data in READS[reads]:
        speaker.connection.socket.sendall(data)
        eventually(lambda: bytes_unread(speaker.connection.socket) == 0)  # or two reads would merge
    heard = []
    while len(heard) < 2:
        if (message := listener.receive())["type"] == "chat":
            heard.append(message["text"])
    assert heard == ["one", "two"]
