"""A proxy that wants a Basic password on every request."""

import re
from base64 import b64encode
from contextlib import suppress

from tests.support.relay import Relay

CREDENTIALS = {"username": "friend", "password": "open sesame"}

_HEADER = b"Basic " + b64encode(":".join(CREDENTIALS.values()).encode())
_REQUEST = re.compile(rb"[A-Z]+ \S+ HTTP/1\.1\r\n")
_REFUSAL = b'HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic realm="cards"\r\nContent-Length: 0\r\n\r\n'


class PasswordProxy(Relay):
    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if _REQUEST.match(data) and _HEADER not in data:
                    source.sendall(_REFUSAL)
                else:
                    sink.sendall(data)
