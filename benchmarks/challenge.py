"""Live rooms beside a busy challenge: python -m benchmarks.challenge [TRIES] [SECONDS TO ARRIVE]"""

import asyncio
import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import uvloop

from benchmarks.load import move_each_second, report_delays, set_up
from bigboard.shows.game_night import SHOW
from tests.kit.light_clients import Message, Screen, request
from tests.kit.parties import SHOWS, Party
from tests.kit.server import KEY, Server

LIVE_ROOMS = 6
THINKING_SECONDS = 2, 7


class Player:
    """Enters, plays to the end on a socket, and then looks at all that the result's page shows."""

    def __init__(self, port: int, number: int) -> None:
        self.port, self.name, self.random = port, f"Player {number}", Random(number)
        self.code, self._asked, self._finished = "", "", asyncio.Event()

    async def play(self, challenge: str, wait: float) -> None:
        await asyncio.sleep(wait)
        path = f"/api/challenges/{challenge}"
        await request(self.port, "GET", path)
        entry = json.loads(await request(self.port, "POST", f"{path}/entries", name=self.name))
        self.code, token = entry["code"], entry["token"]
        await (screen := Screen(self, token)).connect()
        await self._finished.wait()
        screen.close()
        for page in (path, f"/api/rooms/{self.code}/report", f"/api/rooms/{self.code}/comparison"):
            await request(self.port, "GET", page, token)

    def saw(self, screen: Screen, view: Message, _: float) -> None:
        if (prompt := view.prompt) and prompt.id != self._asked:
            self._asked, reply = prompt.id, prompt.any_reply(self.random)
            thinking = self.random.uniform(*THINKING_SECONDS)
            asyncio.get_running_loop().call_later(
                thinking, lambda: screen.send(prompt=prompt.id, reply=reply)
            )
        if view.status == "finished":
            self._finished.set()

    def refused(self, _: Screen, why: str) -> None:
        sys.exit(f"{self.name} was refused: {why}")

    def dropped(self, _: Screen) -> None:
        sys.exit(f"{self.name}'s socket was closed.")


async def measure(port: int, tries: int, seconds: float) -> None:
    parties = [Party(port, SHOWS[n % len(SHOWS)], Random(n)) for n in range(LIVE_ROOMS)]
    await set_up(parties, 0)
    code = json.loads(await request(port, "POST", "/api/challenges", KEY, rules=SHOW.solo.daily[0]))["code"]
    began = time.perf_counter()
    live = [
        asyncio.create_task(move_each_second(party, began + n / LIVE_ROOMS, began + 3600))
        for n, party in enumerate(parties)
    ]
    await asyncio.gather(*(Player(port, n).play(code, seconds * n / tries) for n in range(tries)))
    played = time.perf_counter()
    people = json.loads(await request(port, "GET", f"/api/challenges/{code}/report", KEY))["people"]
    reported = time.perf_counter()
    await asyncio.sleep(1)
    for task in live:
        task.cancel()
    print(f"{len(people)} tries took {played - began:.0f} s, and their report {reported - played:.1f} s")
    moves = [move for party in parties for move in party.moves]
    print("The live rooms, while those were played:")
    report_delays([move for move in moves if began <= move.sent < played])
    print("And while the report was made:")
    report_delays([move for move in moves if played <= move.sent < reported])


if __name__ == "__main__":
    tries, seconds = map(int, (*sys.argv[1:], *("500", "30")[len(sys.argv) - 1 :]))
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        uvloop.run(measure(server.port, tries, seconds))
