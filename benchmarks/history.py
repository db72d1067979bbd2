"""How quick history is with 10,000 episodes stored: python -m benchmarks.history"""

import tempfile
import time
from pathlib import Path
from statistics import median

from tests.kit.history import ask
from tests.kit.many_episodes import fill
from tests.kit.server import KEY, Server, bearer

EPISODES = 10_000


def report(what: str, request, times: int = 1) -> None:
    def once() -> float:
        began = time.perf_counter()
        request().raise_for_status()
        return time.perf_counter() - began

    print(f"{what}: {median(once() for _ in range(times)) * 1000:,.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fill(folder := Path(scratch), EPISODES)
        print(f"{EPISODES:,} episodes: {(folder / 'studio.db').stat().st_size / 1e6:,.0f} MB")
        with Server(folder) as server:
            server.http.timeout = None
            report("First page", lambda: ask(server, "GET", "episodes"), 5)
            report("Last page", lambda: ask(server, "GET", "episodes", skip=EPISODES - 12), 5)
            report("Search", lambda: ask(server, "GET", "episodes", search="ann77"), 5)
            report("Replay", lambda: server.get("/TEST/replay"), 5)
            report("All results as CSV", lambda: ask(server, "GET", "results.csv"))
            report("Delete an episode", lambda: ask(server, "DELETE", "episodes/BBBB"))
            erasure = {"json": {"name": "Ann77"}, "headers": bearer(KEY)}
            report("Erase a name", lambda: server.http.post("/api/names/erase", **erasure))


if __name__ == "__main__":
    main()
