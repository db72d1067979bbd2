"""A real `bigboard serve` that starts sooner, because it is forked from a process that has imported it."""

import multiprocessing
import os
import sys

from bigboard.cli import main
from tests.kit.server import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pytest", __name__, "tests.kit.preloaded"])


class ForkedServer(Server):
    """For tests of pages. A test of how the studio starts, stops or logs takes a plain `Server`."""

    def run(self, command, environment):
        return _Fork(command, environment)


class _Fork:
    """As much of Popen as `Server` needs."""

    def __init__(self, command, environment):
        ours, theirs = _FORKS.Pipe(duplex=False)
        with ours, theirs:
            self._process = _FORKS.Process(target=_bigboard, args=(command, environment, theirs))
            self._process.start()
            self.pid, self.stdout = self._process.pid, os.fdopen(os.dup(ours.fileno()))

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def communicate(self):
        self._process.join()
        self.stdout.close()


def _bigboard(command, environment, output):
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w")
    os.environ.clear()
    os.environ.update(environment)
    multiprocessing.set_start_method(None, force=True)
    sys.argv = ["bigboard", *command]
    main()
