"""A network between a browser and a server, which a test can break."""

import socket
import threading
from contextlib import suppress


class Relay:
    """It stands in for its server: `guest.on(relay)`."""

    def __init__(self, server):
        self.http = server.http
        self.is_cut = False
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self._silenced = set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Closes every connection, and refuses new ones until `mend`."""
        self.is_cut = True
        for end in self._ends:
            _hang_up(end)

    def mend(self):
        self.is_cut = False

    def silence(self):
        """The connections of this moment stay open, but carry nothing more, like a sleeping phone's."""
        self._silenced.update(self._ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self.is_cut:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._silenced:
                    sink.sendall(data)
        if source not in self._silenced:
            _hang_up(sink)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        for end in (self._listener, *self._ends):
            _hang_up(end)
            end.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
