"""Game Night with everyone replying within one second: python -m benchmarks.full_room [PEOPLE] [SECONDS]"""

import asyncio
import sys
import tempfile
import time
from random import Random
from statistics import median

import uvloop

from tests.kit.light_clients import Message, Screen, post
from tests.kit.server import Server


class Night:
    """Phones and a stage. A delay runs from sending a prompt's last reply until a screen has moved on."""

    def __init__(self, port: int, code: str) -> None:
        self.port, self.code, self.random = port, code, Random(0)
        self.delays: list[float] = []
        self._behind: dict[Screen, tuple[str, float]] = {}
        self._changed = asyncio.Event()

    def saw(self, screen: Screen, view: Message, now: float) -> None:
        prompt, sent = self._behind.get(screen, (None, 0.0))
        if prompt and not (view.asking and view.asking.id == prompt):
            del self._behind[screen]
            self.delays.append(now - sent)
        self._changed.set()

    def refused(self, screen: Screen, why: str) -> None:
        raise RuntimeError(why)

    def dropped(self, screen: Screen) -> None:
        raise ConnectionResetError

    async def play(self, tokens: list[str], seconds: float) -> int:
        """Return how many prompts were timed: those that the whole room answered."""
        screens = [Screen(self, token) for token in (None, *tokens)]
        await asyncio.gather(*(screen.connect() for screen in screens))
        until, timed = time.perf_counter() + seconds, 0
        while time.perf_counter() < until and screens[0].view.status == "playing":
            *others, last = asked = [screen for screen in screens if screen.view.prompt]
            seq, is_timed = last.view.seq, len(asked) == len(tokens)
            await asyncio.gather(*(self._reply(one, self.random.random() * is_timed) for one in others))
            if is_timed:
                self._behind = dict.fromkeys(screens, (last.view.prompt.id, time.perf_counter()))
                timed += 1
            await self._reply(last, 0)
            while self._behind or any(screen.view.seq == seq for screen in screens):
                self._changed.clear()
                await self._changed.wait()
        for screen in screens:
            screen.close()
        return timed

    async def _reply(self, screen: Screen, after: float) -> None:
        prompt = screen.view.prompt
        await asyncio.sleep(after)
        reply = prompt.any_reply(self.random)
        await post(self.port, f"/{self.code}/moves", screen.token, prompt=prompt.id, reply=reply)


def main(people: int = 100, seconds: int = 90) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        names = [f"Guest {number}" for number in range(people)]
        code, _, tokens = server.start("game-night", names, untimed=True, rules={"minutes": 45})

        async def play() -> tuple[int, list[float]]:
            night = Night(server.port, code)
            return await night.play(tokens, seconds), sorted(1000 * delay for delay in night.delays)

        prompts, delays = uvloop.run(play())
    print(
        f"{people} people, {prompts} prompts. Last reply to screen, over {len(delays):,} views: median "
        f"{median(delays):.0f} ms, p99 {delays[len(delays) * 99 // 100]:.0f} ms, max {delays[-1]:.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
