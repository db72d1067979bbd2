"""Kills a server again and again under parties who note all that they are told."""

import asyncio
import contextlib
import dataclasses
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from random import Random

import uvloop

from bigboard.studio.store.connect import sqlite_url
from tests.kit.acknowledged import Acknowledged, contradictions
from tests.kit.light_clients import Refused, post, read
from tests.kit.parties import SHOWS, Party
from tests.kit.server import KEY, kill_the_family

PATIENCE_SECONDS = 60
MOST_MOVES_A_ROOM = 6
"""Between one kill and the next."""

_WAITS_TO_SERVE = """
import sys
import bigboard.cli, bigboard.engine.registry, bigboard.web.server.serve
bigboard.engine.registry.shows()
if sys.stdin.readline():
    bigboard.cli.main()
"""


class Restarter:
    """One `bigboard serve` after another. Each is a new process, which imports while the last still runs."""

    def __init__(self, folder, *arguments):
        self._folder, self._arguments, self._serving = folder, arguments, None
        self._next = self._stand_by()

    def launch(self):
        self._serving, self._next = self._next, self._stand_by()
        print("Go", file=self._serving.stdin, flush=True)
        greeting = "".join(self._serving.stdout.readline() for _ in range(3))
        address = re.search(r"127\.0\.0\.1:(\d+)", greeting)
        assert address, "the server did not start"
        self.port, self.launched_at = int(address[1]), time.perf_counter()

    def kill(self):
        _kill(self._serving)

    def close(self):
        for process in filter(None, (self._serving, self._next)):
            _kill(process)

    def _stand_by(self):
        command = ["serve", "--host", "127.0.0.1", "--port", "0", "--no-browser", *self._arguments]
        return subprocess.Popen(
            [sys.executable, "-c", _WAITS_TO_SERVE, *command],
            env=os.environ | {"BIGBOARD_DATA": str(self._folder), "BIGBOARD_KEY": KEY},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )


def _kill(process):
    with process:
        kill_the_family(process)


class RecordingParty(Party):
    """They move as fast as they can, by socket or by HTTP."""

    def __init__(self, show, random, told, faults):
        super().__init__(None, show, random)
        self.told, self.faults = told, faults
        self.acknowledged = 0
        self._last_sent = None

    async def play(self):
        """Until the server dies."""
        self.hang_up()
        if self._last_sent and self.random.random() < 0.5:
            await self._send_again(*self._last_sent)
        if self.code:
            seen = max((seq for seq, _ in self.told[self.code].sightings), default=0)
            await self.connect()
            if (seq := min(screen.view.seq for screen in self.screens)) < seen:
                self.faults.append(f"{self.code}: A restart went back from event {seen} to {seq}.")
        while True:
            await self.move()

    async def send(self, screen, move):
        self._last_sent = screen.token, move
        self.told[move.code].sent.append(move)
        # A buzz can lose to a bot's, so a view that has moved on says nothing of it. Only HTTP does.
        if not move.prompt.buzzer and self.random.random() < 0.5:
            await super().send(screen, move)
        elif not await self._post(screen.token, move):
            self.refused(screen, move.refusal)

    async def knock(self, port):
        """A command that changes nothing, and that only the room's owner can answer."""
        if self._last_sent:
            token, move = self._last_sent
            await post(port, f"/{move.code}/back", token)

    async def _send_again(self, token, move):
        """As a phone does that cannot tell whether its move arrived."""
        again = dataclasses.replace(move, refusal=None)
        self.told[move.code].sent.append(again)
        await self._post(token, again)

    async def _post(self, token, move):
        try:
            view = await post(
                self.port, f"/{move.code}/moves", token, prompt=move.prompt.id, reply=move.reply
            )
        except Refused as refusal:
            if refusal.status != 409:
                raise
            move.refusal = str(refusal)
            return False
        self._acknowledge(move)
        self._note(move.code, read(view))
        return True

    def saw(self, screen, view, now):
        self._note(screen.code, view)
        for move in screen.awaited:
            if move.shows_in(view) and not move.prompt.buzzer:
                self._acknowledge(move)
        super().saw(screen, view, now)

    def refused(self, screen, why):
        if not self.moves[-1].prompt.buzzer:
            self.faults.append(f"{self.code}: A legal move was refused: {why}")
        super().refused(screen, why)

    def _acknowledge(self, move):
        acknowledged = self.told[move.code].acknowledged
        self.acknowledged += move not in acknowledged
        acknowledged.add(move)

    def _note(self, code, view):
        self.told[code].sightings.add((view.seq, bytes(view.winnings)))
        if view.stalled:
            self.faults.append(f"{code}: The room is stalled.")


class Kills:
    """The seed fixes when kills are due and how replies are picked. The server draws its own luck."""

    def __init__(self, folder, rooms, seed, workers=1, postgres=None):
        """Given a PostgreSQL database's URL, two servers share it, and either is killed each time."""
        self.folder, self.random = folder, Random(seed)
        self.database = postgres or sqlite_url(folder / "studio.db").render_as_string()
        self._arguments, self._servers = (
            ("--workers", str(workers), "--database", self.database),
            1 + bool(postgres),
        )
        self._playing = {}
        self.takeovers = []
        """With two servers: the seconds from each kill until the other had taken a command for every room."""
        self.told, self._faults = defaultdict(Acknowledged), []
        self.kills = self.in_doubt = 0
        """How many kills, and how many moves they caught sent but not yet acknowledged."""
        self.parties = [
            RecordingParty(SHOWS[n % len(SHOWS)], Random(f"{seed} {n}"), self.told, self._faults)
            for n in range(rooms)
        ]

    def run(self, kills, after_each=lambda: None):
        """It stops early if a fault shows."""

        async def lives(servers):
            for server in servers:
                server.launch()
            while not self._faults:
                self._connect_everyone(servers)
                is_last = self.kills == kills
                await self._play(self._all_have_gone_on() if is_last else self._some_moment())
                if is_last:
                    break
                await self._kill(self.random.choice(servers), servers)
                after_each()
            for party, task in self._playing.items():
                task.cancel()
                party.hang_up()

        with contextlib.ExitStack() as running:
            starting = (Restarter(self.folder, *self._arguments) for _ in range(self._servers))
            uvloop.run(lives([running.enter_context(contextlib.closing(one)) for one in starting]))

    def faults(self, records):
        found = [
            f"{code}: {one}" for code in self.told for one in contradictions(self.told[code], records[code])
        ]
        return [*dict.fromkeys(self._faults), *found]

    @property
    def acknowledged(self):
        return sum(party.acknowledged for party in self.parties)

    def _connect_everyone(self, servers):
        for party in (one for one in self.parties if one not in self._playing):
            party.port = self.random.choice(servers).port
            self._playing[party] = asyncio.create_task(party.play())

    async def _play(self, span):
        living = asyncio.create_task(span)
        await asyncio.wait([living, *self._playing.values()], return_when=asyncio.FIRST_COMPLETED)
        living.cancel()
        for party, task in self._playing.items():
            if task.done():
                self._faults.append(f"{party.code}: Play broke off: {task.exception()!r}")

    async def _kill(self, victim, servers):
        victim.kill()
        self.kills, killed_at = self.kills + 1, time.perf_counter()
        for party in [one for one in self.parties if one.port == victim.port]:
            # What was sent before the kill is still read, since a phone would have shown it.
            await asyncio.wait([task := self._playing.pop(party)])
            if not isinstance(task.exception(), OSError):
                self._faults.append(f"{party.code}: Play broke off: {task.exception()!r}")
            last = party.moves[-1] if party.moves else None
            if last and last.sent > victim.launched_at and not last.refusal:
                self.in_doubt += last not in self.told[last.code].acknowledged
        if survivors := [one for one in servers if one is not victim]:
            await asyncio.sleep(0.1)  # for what the victim had forwarded to land
            self._connect_everyone(survivors)
            await asyncio.gather(*(party.knock(survivors[0].port) for party in self.parties))
            self.takeovers.append(time.perf_counter() - killed_at)
            await self._play(self._each_has_moved(1))
        await asyncio.to_thread(victim.launch)

    async def _some_moment(self):
        if self.kills and self.random.random() < 0.1:  # while rooms are waking and sockets coming back
            await asyncio.sleep(self.random.uniform(0, 0.5))
        else:
            goal = self.acknowledged + self.random.randint(1, MOST_MOVES_A_ROOM * len(self.parties))
            await self._until(lambda: self.acknowledged >= goal, lambda: "The rooms stopped moving.")
            await asyncio.sleep(self.random.uniform(0, 0.02))

    async def _each_has_moved(self, times):
        goals = {party: party.acknowledged + times for party in self.parties}

        def stuck():
            return [party.code for party, goal in goals.items() if party.acknowledged < goal]

        await self._until(lambda: not stuck(), lambda: f"These rooms stopped moving: {stuck()}")

    async def _all_have_gone_on(self):
        """A party leaves a room only when it ends, so one that any kill left stuck is still stuck now."""
        await self._each_has_moved(3)
        await self._until(
            lambda: any(party.episodes > 1 for party in self.parties), lambda: "No episode ever finished."
        )

    async def _until(self, has_happened, fault):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            if time.monotonic() > give_up:
                self._faults.append(fault())
                return
            await asyncio.sleep(0.005)
