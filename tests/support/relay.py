"""A network between a browser and a server, which a test can break."""

import socket
import threading
import time
from contextlib import suppress


class Relay:
    """It stands in for its server: `guest.on(relay)`. All that it carries waits for `delay` seconds."""

    def __init__(self, server):
        self.http = server.http
        self.is_cut = False
        self.delay = 0
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._nears, self._fars = [], []
        self._silenced = set()
        self._flowing = threading.Event()
        self._flowing.set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        """Closes every connection."""
        for end in self._nears + self._fars:
            _hang_up(end)

    def cut(self):
        """Closes every connection, and refuses new ones until `mend`."""
        self.is_cut = True
        self.drop()

    def freeze(self):
        """Holds back all that is sent, on new connections too, until `mend` lets it arrive late."""
        self._flowing.clear()

    def mend(self):
        self.is_cut = False
        self.delay = 0
        self._flowing.set()

    def silence(self):
        """The connections of this moment stay open, but carry nothing more, like a sleeping phone's."""
        self._silenced.update(self._nears + self._fars)

    def lose_answers(self):
        """The connections of this moment still carry to the server, but nothing comes back."""
        self._silenced.update(self._fars)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = None
                with suppress(ConnectionError):  # the server is down
                    far = None if self.is_cut else socket.create_connection(self._target)
                if far is None:
                    near.close()
                    continue
                self._nears.append(near)
                self._fars.append(far)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.delay)
                self._flowing.wait()
                if source not in self._silenced:
                    sink.sendall(data)
        if source not in self._silenced:
            _hang_up(sink)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        self._flowing.set()
        for end in (self._listener, *self._nears, *self._fars):
            _hang_up(end)
            end.close()


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
