"""From a move to the stage's update, in one room: python -m benchmarks.one_room [MOVES]

A real server runs in another process, on loopback. Three people play whole episodes at the instant pace,
each with a socket open. The clock runs from just before a move is posted until the stage's socket has a
view with more events in it, so it includes the commit to disk and any bots' moves that follow.
"""

import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack

import psutil
from websockets.sync.client import connect

from tests.kit.server import Server


def episode(server: Server) -> list[float]:
    code, _, tokens = server.start(people=("Ann", "Bo", "Cy"))
    delays = []
    with ExitStack() as sockets:
        live = f"ws://127.0.0.1:{server.port}/api/rooms/{code}/live"
        stage, *phones = [sockets.enter_context(connect(live, proxy=None, max_queue=None)) for _ in range(4)]
        for socket, token in zip((stage, *phones), (None, *tokens), strict=True):
            socket.send(json.dumps({"token": token}))
        view = json.loads(stage.recv(timeout=5))
        while view["status"] == "playing":
            seq, began = view["seq"], time.perf_counter()
            server.move(code, tokens[view["waiting_for"][0] - 1], view["asking"]).raise_for_status()
            while view["seq"] == seq:
                view = json.loads(stage.recv(timeout=5))
            delays.append(1000 * (time.perf_counter() - began))
    return delays


def main(moves: str = "2000") -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        process, delays, episodes, peak = psutil.Process(server.process.pid), [], 0, 0
        while len(delays) < int(moves):
            delays += episode(server)
            episodes, peak = episodes + 1, max(peak, process.memory_info().rss)
    percentiles = statistics.quantiles(delays, n=100)
    print(f"{len(delays):,} moves in {episodes} episodes, on {psutil.cpu_count()} cores")
    print(f"Move to stage: median {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms")
    print(f"Server memory: {peak / 1e6:.0f} MB resident, at most")


if __name__ == "__main__":
    main(*sys.argv[1:])
