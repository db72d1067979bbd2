"""A real server under load: python -m benchmarks.load rooms|audience|stored [N] [SECONDS]"""

import argparse
import asyncio
import gc
import resource
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

import uvloop

from tests.kit.light_clients import Message, Refused, Screen, post
from tests.kit.many_episodes import fill
from tests.kit.parties import PEOPLE, SHOWS, Move, Party
from tests.kit.server import Server, family

WARM_UP_SECONDS = 3
LAST_VIEWS_SECONDS = 10
LONGEST_SET_UP = 600
MOST_HEAD_START = 40
"""About an episode of two of the shows. The Gambit Hour takes some 250 moves."""
AT_ONCE = 40
CALLING_SHARE = 1 / 3


class Theatre(Party):
    """A party with an audience, a third of whom make each call at some time before the next move."""

    def __init__(self, port: int, size: int, posts_calls: bool) -> None:
        super().__init__(port, "high-rollers", Random(0))  # most of its moves come with a call
        self.size, self.posts_calls = size, posts_calls
        self.calls: list[float] = []
        self.refused_calls: list[tuple[float, str]] = []
        self._offered: dict[Screen, int] = {}
        self._posting: set[asyncio.Task[None]] = set()

    async def open_room(self) -> None:
        await super().open_room()
        self.tokens += [await self.join(self.code, f"Fan {number}") for number in range(self.size)]

    def saw(self, screen: Screen, view: Message, now: float) -> None:
        super().saw(screen, view, now)
        you = view.you
        if you and you.guesses and not (you.seat or you.called) and self._offered.get(screen) != view.seq:
            self._offered[screen] = view.seq
            left = self.moves[-1].sent + 1 - now if self.moves else 0
            if left > 0 and self.random.random() < CALLING_SHARE:
                asyncio.get_running_loop().call_later(self.random.uniform(0, left), self._call, screen)

    def refused(self, screen: Screen, why: str) -> None:
        if screen.seat:
            super().refused(screen, why)
        else:
            self.refused_calls.append((time.perf_counter(), why))

    def _call(self, screen: Screen) -> None:
        if self.screens and screen.view.you.guesses:
            self.calls.append(time.perf_counter())
            guess = self.random.choice(screen.view.you.guesses).id
            if self.posts_calls:
                self._posting.add(task := asyncio.create_task(self._post_call(screen, guess)))
                task.add_done_callback(self._posting.discard)
            else:
                screen.send(guess=guess)

    async def _post_call(self, screen: Screen, guess: str) -> None:
        try:
            await post(self.port, f"/{self.code}/calls", screen.token, guess=guess)
        except Refused as refusal:
            self.refused(screen, str(refusal))


async def set_up(parties: list[Party], most_head_start: int) -> None:
    """Each party plays some way into an episode, so that they are not all at the same point."""
    limit = asyncio.Semaphore(AT_ONCE)

    async def one(party: Party) -> None:
        async with limit:
            for _ in range(party.random.randint(0, most_head_start)):
                await party.move()
            await party.get_ready()

    await asyncio.wait_for(asyncio.gather(*map(one, parties)), LONGEST_SET_UP)


async def move_each_second(party: Party, due: float, until: float) -> None:
    """A move that cannot be made on time is made as soon as it can be. Whole seconds lost stay lost."""
    while due < until:
        await party.get_ready()
        await asyncio.sleep(due - time.perf_counter())
        await party.move()
        due += max(1, int(time.perf_counter() - due))


async def measure(server: Server, parties: list[Party], seconds: float, most_head_start: int) -> None:
    launched = time.perf_counter()
    await set_up(parties, most_head_start)
    sockets = sum(len(party.screens) for party in parties)
    print(f"{len(parties):,} rooms, {sockets:,} sockets, set up in {time.perf_counter() - launched:.0f} s")
    gc.collect()
    gc.disable()
    processes, first = family(server.process), time.perf_counter()
    until = first + WARM_UP_SECONDS + seconds
    playing = [
        asyncio.create_task(move_each_second(party, first + (place + 0.5) / len(parties), until))
        for place, party in enumerate(parties)
    ]

    def meters() -> tuple[float, ...]:
        episodes = sum(party.episodes for party in parties)
        server_cpu = sum(sum(process.cpu_times()[:2]) for process in processes)
        event_loop = max(
            one.user_time + one.system_time for process in processes for one in process.threads()
        )
        return time.perf_counter(), server_cpu, event_loop, time.process_time(), episodes

    await asyncio.sleep(WARM_UP_SECONDS)
    print(f"Measuring for {seconds:g} s")
    before = meters()
    peak = 0
    while (left := until - time.perf_counter()) > 0:
        await asyncio.sleep(min(1, left))
        peak = max(peak, sum(process.memory_info().rss for process in processes))
    after = meters()
    failures = [task.exception() for task in playing if task.done() and task.exception()]
    for task in playing:
        task.cancel()
    moves = [move for party in parties for move in party.moves if before[0] <= move.sent < after[0]]
    while any(map(unseen, moves)) and time.perf_counter() < until + LAST_VIEWS_SECONDS:  # noqa: ASYNC110
        await asyncio.sleep(0.1)

    took, server_cpu, loop_cpu, own_cpu, episodes = (b - a for a, b in zip(before, after, strict=True))
    print(f"Moves: {len(moves) / took:,.1f} a second, of {len(parties):,} wanted; {episodes} new episodes")
    report_delays(moves)
    for party in parties:
        if isinstance(party, Theatre):
            print(f"Calls: {sum(before[0] <= at < after[0] for at in party.calls) / took:,.0f} a second")
            report_each("Calls refused", [why for at, why in party.refused_calls if at >= before[0]])
        party.hang_up()
    report_each("Rooms that failed", [repr(failure) for failure in failures])
    for_a_thousand = f"{server_cpu / len(moves) * 1000:,.2f} s for 1,000 moves" if moves else "no moves"
    print(f"Server CPU: {for_a_thousand}, {server_cpu / took:.0%} of a core")
    print(f"Its busiest event loop: {loop_cpu / took:.1%} of a core")
    print(f"Client CPU: {own_cpu / took:.1%} of a core")
    print(f"Server peak memory: {peak / 1e6:,.0f} MB")


def unseen(move: Move) -> int:
    return 0 if move.refusal else move.screens - len(move.delays)


def report_delays(moves: list[Move]) -> None:
    if delays := sorted(delay * 1000 for move in moves if not move.refusal for delay in move.delays):
        print(
            f"Move to screen, over {len(delays):,} views: median {median(delays):,.1f} ms, "
            f"p99 {delays[len(delays) * 99 // 100]:,.1f} ms, max {delays[-1]:,.1f} ms"
        )
    print(f"Moves that some screen never showed: {sum(bool(unseen(move)) for move in moves)}")
    report_each("Moves refused", [move.refusal for move in moves if move.refusal])


def report_each(title: str, reasons: list[str]) -> None:
    print(f"{title}: {len(reasons)}")
    for reason, count in Counter(reasons).most_common(3):
        print(f"  {count} × {reason}")


def under_load(folder: Path, asked: argparse.Namespace) -> None:
    database = ["--database", asked.database] if asked.database else []
    with Server(folder, "--workers", str(asked.workers), *database) as server:
        print(f"Server pid: {server.process.pid}")
        if asked.mode == "rooms":
            parties = [Party(server.port, SHOWS[n % len(SHOWS)], Random(n)) for n in range(asked.n or 500)]
        else:
            parties = [Theatre(server.port, asked.n or 2000, asked.post_calls)]
        head_start = asked.head_start if asked.mode == "rooms" else 0
        uvloop.run(measure(server, parties, asked.seconds, head_start))


def with_a_past(folder: Path, episodes: int) -> None:
    fill(folder, episodes)
    launches, joins = [], []
    for _ in range(3):
        began = time.perf_counter()
        with Server(folder) as server:
            launches.append(time.perf_counter() - began)
            for show in SHOWS:
                code, _ = server.open_room(show)
                for name in PEOPLE:
                    began = time.perf_counter()
                    server.join(code, name)
                    joins.append((time.perf_counter() - began) * 1000)
    print(
        f"{episodes:,} episodes stored: start-up {median(launches):.2f} s (median of {len(launches)}), "
        f"joining {median(joins):.1f} ms (median of {len(joins)}; max {max(joins):.1f} ms)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["rooms", "audience", "stored"])
    parser.add_argument("n", nargs="?", type=int, help="rooms (500), audience (2,000) or stored episodes")
    parser.add_argument("seconds", nargs="?", type=float, default=20)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database", metavar="URL")
    parser.add_argument("--head-start", type=int, default=MOST_HEAD_START, help="most moves made in set-up")
    parser.add_argument("--post-calls", action="store_true", help="call over HTTP, not on the socket")
    asked = parser.parse_args()
    if asked.mode == "stored" and asked.database:
        parser.error("`stored` fills an SQLite file of its own. Leave --database out.")
    sys.stdout.reconfigure(line_buffering=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    with tempfile.TemporaryDirectory() as scratch:
        if asked.mode == "stored":
            for episodes in [asked.n] if asked.n else [1000, 10_000]:
                with_a_past(Path(scratch, str(episodes)), episodes)
        else:
            under_load(Path(scratch), asked)


if __name__ == "__main__":
    main()
