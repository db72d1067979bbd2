"""What every engine's driver offers, and the plumbing that they share."""

import json
import os
import socket
import subprocess
from abc import ABC, abstractmethod
from contextlib import contextmanager
from itertools import count

from tests.kit.server import eventually, kill_the_family

# Each browser maps this name to loopback. Unlike localhost, it is not a secure context.
HOST = "studio.test"
PATIENCE = 60


class Page(ABC):
    """A window with a viewport of an exact size, which prefers reduced motion."""

    @abstractmethod
    def goto(self, url):
        """Wait for the page to load."""

    @abstractmethod
    def click(self, x, y):
        """With the browser's own pointer, so that the events are trusted."""

    @abstractmethod
    def screenshot(self):
        """The viewport, as a PNG in base64."""

    @abstractmethod
    def errors(self):
        """Uncaught exceptions and the console's errors so far, perhaps with those of other windows."""

    @abstractmethod
    def resolve(self, promise):
        """The string that a JavaScript expression resolves to."""

    def evaluate(self, function, *arguments):
        outcome = json.loads(
            self.resolve(f"""(async () => ({function})(...{json.dumps(arguments)}))().then(
              (value) => JSON.stringify({{ value }}),
              (error) => JSON.stringify({{ error: `${{error}}` }}))""")
        )
        if "error" in outcome:
            raise RuntimeError(outcome["error"])
        return outcome.get("value")


class Commands:
    """Numbered commands over a WebSocket, as both DevTools and WebDriver BiDi take them."""

    def __init__(self, connection):
        self._connection, self._ids, self._events = connection, count(1), []

    def __call__(self, method, **params):
        sent = next(self._ids)
        self._connection.send(json.dumps({"id": sent, "method": method, "params": params}))
        while (message := json.loads(self._connection.recv(PATIENCE))).get("id") != sent:
            self._events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message}")
        return message["result"]

    def events(self, method):
        return [event["params"] for event in self._events if event.get("method") == method]


def one_click(x, y):
    """As both kinds of WebDriver spell it."""
    steps = [{"type": "pointerMove", "x": int(x), "y": int(y)}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(command, port, home, **environment):
    """Run a program until it listens. It keeps its files in `home`, and its output in `home/log`."""

    def is_listening():
        assert process.poll() is None, f"{command[0]} stopped:\n{(home / 'log').read_text()}"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    # Nothing else is inherited: not the desktop, its settings, or a proxy.
    environment |= {"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"}
    with (
        (home / "log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            eventually(is_listening, PATIENCE)
            yield
        finally:
            kill_the_family(process)
