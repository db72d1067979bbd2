"""Parties that play one real episode after another, each person on a socket of their own."""

import asyncio
import json
import time
from dataclasses import dataclass, field

from tests.kit.light_clients import Prompt, Screen, post
from tests.kit.server import KEY

SHOWS = ("instant-millionaire", "high-rollers", "gambit-hour")
PEOPLE = ("Ann", "Bo", "Cy", "Di")
# No clock may move for anyone, or a view could seem to show a move that was never made.
UNHURRIED = {"untimed": True, "buzz_seconds": 600, "answer_seconds": 600, "typing_seconds": 600}


@dataclass(eq=False)
class Move:
    code: str
    seat: int
    prompt: Prompt
    reply: str | int
    revision: int
    """Of the view that asked for it."""
    screens: int
    sent: float = field(default_factory=time.perf_counter)
    delays: list[float] = field(default_factory=list)
    refusal: str | None = None

    def shows_in(self, view):
        is_still_asked = view.asking and view.asking.id == self.prompt.id and self.seat in view.waiting_for
        return view.revision > self.revision and not is_still_asked


class Party:
    """Four people and a stage. They make one move at a time."""

    def __init__(self, port, show, random):
        self.port, self.show, self.random = port, show, random
        self.code = self.host = None
        self.tokens, self.screens, self.moves = [], [], []
        self.episodes = self.drops = 0
        self._latest = None
        self._mover = None
        self._news = asyncio.Event()

    async def open_room(self):
        room = json.loads(await post(self.port, "", KEY, show=self.show, pace="instant", **UNHURRIED))
        tokens = [await self.join(room["code"], name) for name in PEOPLE]
        await post(self.port, f"/{room['code']}/start", room["host_token"])
        self.code, self.host, self.tokens = room["code"], room["host_token"], tokens
        self.episodes += 1

    async def join(self, code, name):
        return json.loads(await post(self.port, f"/{code}/seats", name=name))["token"]

    async def connect(self):
        self.hang_up()
        self.screens = [Screen(self, token) for token in (*self.tokens, self.host)]
        await asyncio.gather(*(screen.connect() for screen in self.screens))

    def hang_up(self):
        for screen in self.screens:
            screen.close()
        self.screens, self._latest, self._mover, self.drops = [], None, None, 0

    async def get_ready(self):
        """Wait until someone is asked, in a new room if the episode is over. Return their screen."""
        while True:
            self._news.clear()
            if self.drops:
                raise ConnectionResetError(f"A socket of room {self.code} was closed by the server.")
            if all(screen.view.status == "finished" for screen in self.screens):
                await self.open_room()
                await self.connect()
            elif asked := [screen for screen in self.screens[: len(PEOPLE)] if self._may_move(screen)]:
                return self.random.choice(asked)
            else:
                await self._news.wait()

    async def move(self):
        screen = await self.get_ready()
        view = screen.view
        reply = view.prompt.any_reply(self.random)
        move = Move(self.code, screen.seat, view.prompt, reply, view.revision, len(self.screens))
        self._latest, self._mover = move, screen
        self.moves.append(move)
        for one in self.screens:
            one.awaited.append(move)
        await self.send(screen, move)

    async def send(self, screen, move):
        screen.send(prompt=move.prompt.id, reply=move.reply)

    def _may_move(self, screen):
        prompt, latest = screen.view.prompt, self._latest
        if not prompt or prompt.optional or screen.awaited:
            return False
        return not (latest and latest.prompt.buzzer and latest.prompt.id == prompt.id)

    # What the screens report

    def saw(self, screen, view, now):
        while screen.awaited and screen.awaited[0].shows_in(view):
            move = screen.awaited.pop(0)
            move.delays.append(now - move.sent)
        if view.prompt or view.status == "finished":
            self._news.set()

    def refused(self, screen, why):
        if screen is self._mover:
            self._latest.refusal = why
            for one in self.screens:
                one.awaited = [move for move in one.awaited if move is not self._latest]
            self._latest = self._mover = None
            self._news.set()

    def dropped(self, screen):
        self.drops += 1
        self._news.set()
