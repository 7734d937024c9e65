"""Each kind of flood. One runs in a process of its own, and stops by itself."""

import multiprocessing
import resource
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event
from typing import NamedTuple

LONGEST_SECONDS = 90

HANDSHAKE = (
    b"GET /ws/rooms/%s HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def frame(first: int, payload: bytes = b"") -> bytes:
    """Its mask is zero, so the payload goes as it is."""
    return bytes([first, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def get(path: bytes) -> bytes:
    return b"GET %s HTTP/1.1\r\nHost: x\r\n\r\n" % path


HELLO = frame(0x81, b'{"type":"hello"}')


class Kind(NamedTuple):
    connections: int  # one that is cut is replaced
    first: bytes = b""
    repeated: bytes = b""
    is_socket: bool = False
    reads: bool = False


KINDS = {
    "silent connections": Kind(2000),
    "unfinished heads": Kind(2000, b"GET / HTTP/1.1\r\nHost: x\r\n"),
    "unfinished bodies": Kind(2000, b"POST /api/players HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"),
    "bodies in tiny chunks": Kind(
        20,
        b"POST /api/players HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n",
        b"1\r\n \r\n" * 9999,
    ),
    "malformed requests": Kind(20, b"\0\r\n\r\n", reads=True),
    "health checks": Kind(100, b"", get(b"/healthz") * 100, reads=True),
    "unread answers": Kind(100, b"", get(b"/preview.png") * 100),
    "sockets with no hello": Kind(2000, is_socket=True),
    "empty frames": Kind(20, HELLO + frame(0x01), frame(0x00) * 9999, is_socket=True),
    "unread pongs": Kind(20, HELLO, frame(0x89, bytes(125)) * 999, is_socket=True),
    "messages": Kind(50, HELLO, frame(0x81, b'{"type":"ping"}') * 999, is_socket=True, reads=True),
}


def connect(kind: Kind, port: int, room: str, source: str) -> socket.socket:
    peer = socket.create_connection(("127.0.0.1", port), timeout=10, source_address=(source, 0))
    try:
        if kind.is_socket:
            peer.sendall(HANDSHAKE % room.encode())
            peer.recv(4096)
        peer.sendall(kind.first)
    except OSError:
        peer.close()
        raise
    return peer


def _pour(peer: socket.socket, kind: Kind, unsent: bytes) -> bytes:
    """Returns what is still unsent. Raises OSError once the server has cut the connection."""
    with suppress(BlockingIOError):
        if not peer.recv(1 << 20 if kind.reads else 1, 0 if kind.reads else socket.MSG_PEEK):
            raise ConnectionResetError
    with suppress(BlockingIOError):
        unsent = unsent or kind.repeated
        return unsent[peer.send(unsent) :]
    return unsent


def _flood(kind: Kind, port: int, room: str, source: str, begun: Event) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    deadline, peers = time.monotonic() + LONGEST_SECONDS, dict[socket.socket, bytes]()
    while time.monotonic() < deadline:
        time.sleep(0.01)
        for _ in range(min(kind.connections - len(peers), 50)):
            with suppress(OSError):
                (peer := connect(kind, port, room, source)).setblocking(False)
                peers[peer] = b""
        for peer, unsent in list(peers.items()):
            try:
                peers[peer] = _pour(peer, kind, unsent)
            except OSError:
                del peers[peer]
                peer.close()
        begun.set()


@contextmanager
def flooding(kind: Kind, port: int, room: str, source: str) -> Iterator[int]:
    """Gives its process's id. `source` is a loopback address. Its sockets watch `room`."""
    context = multiprocessing.get_context("forkserver")
    begun = context.Event()
    process = context.Process(target=_flood, args=(kind, port, room, source, begun))
    process.start()
    try:
        if not begun.wait(LONGEST_SECONDS) or process.pid is None:
            raise RuntimeError("The flood did not begin.")
        yield process.pid
    finally:
        process.kill()
        process.join()
