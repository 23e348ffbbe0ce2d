"""A network that fails without a word: a loopback proxy that stops passing bytes on."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Cable:
    """A connection that has lost bytes stays open and silent for good."""

    def __init__(self, server_url):
        self._server = ("127.0.0.1", urlsplit(server_url).port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._cut = set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, *directions):
        """`up` is toward the server, and `down` toward the browser."""
        self._cut = set(directions)

    def mend(self):
        self._cut = set()

    def close(self):
        for each in self._sockets:
            with suppress(OSError):  # The other end may have gone first.
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):  # Closed.
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(self._server)
                self._sockets += [near, far]
                for ends in ((near, far, "up"), (far, near, "down")):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, direction):
        with suppress(OSError):  # Closed.
            while chunk := source.recv(65536):
                if direction in self._cut:
                    return
                target.sendall(chunk)
            target.shutdown(socket.SHUT_WR)
