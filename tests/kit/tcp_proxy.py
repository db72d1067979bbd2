"""A proxy on loopback between a studio and the tests' PostgreSQL, with a link that can be made to fail."""

import contextlib
import socket
import threading


class TcpProxy:
    def __init__(self, port):
        self._target, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port, self._flowing, self._doomed = self._listener.getsockname()[1], threading.Event(), None
        self._flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    @contextlib.contextmanager
    def holding(self):
        """Every connection stays up, and nothing gets through."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    def cut_after_committing(self, text):
        """The next transaction that holds this text is committed, and its sender never hears so."""
        self._doomed = text

    def _accept(self):
        with contextlib.suppress(OSError):
            while client := self._listener.accept()[0]:
                server, state = socket.create_connection(("127.0.0.1", self._target)), set()
                for ends in ((client, server, state, True), (server, client, state, False)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, target, state, is_outward):
        source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError), source:
            while (data := source.recv(65536)) and self._flowing.wait() and "committing" not in state:
                if is_outward and self._doomed and self._doomed in data:
                    self._doomed = None
                    state.add("doomed")
                elif is_outward and "doomed" in state and b"COMMIT" in data:
                    state.add("committing")
                target.sendall(data)
        with contextlib.suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
