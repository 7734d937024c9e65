"""A message means the same however the network cuts it up."""

import time

import pytest

from tests.support.seats import Duel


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


@pytest.mark.parametrize("reads", READS)
def test_messages_arrive_whole_and_in_order(server, reads):
    speaker, listener = Duel(server, "strategery").seats
    for data in READS[reads]:
        speaker.connection.socket.sendall(data)
        time.sleep(0.05)  # or the server would read them together
    heard = []
    while len(heard) < 2:
        if (message := listener.receive())["type"] == "chat":
            heard.append(message["text"])
    assert heard == ["one", "two"]
