"""A room with no store and no real time, which a test steps through."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

import msgspec

from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import Chance, CheckableChance
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Seat
from bigboard.questions.packs.catalog import PackCatalog, open_catalog
from bigboard.studio.admin.booking import Booking
from bigboard.studio.commands.base import Command
from bigboard.studio.commands.hosting import GoOn, Start
from bigboard.studio.commands.playing import Join, Move
from bigboard.studio.model.record import Record
from bigboard.studio.model.senders import STRANGER, STUDIO, Arrival, Sender, Viewer
from bigboard.studio.model.sources import Sources
from bigboard.studio.room.room import Room
from bigboard.studio.views.frame import Frame
from bigboard.studio.views.snapshot import Snapshot


class Rehearsal:
    def __init__(
        self,
        show: str,
        people: Iterable[str] = ("Ann",),
        *,
        seed: int = 0,
        chance: Callable[[bytes, Sequence[str]], Chance] = CheckableChance,
        catalog: Callable[[], PackCatalog] = open_catalog,
        start: bool = True,
        **booking: Any,
    ) -> None:
        setup = msgspec.structs.replace(Booking(show=show, **booking).setup(catalog), variety=seed)
        record = Record("TEST", setup, hashlib.sha256(str(seed).encode()).digest(), "host")
        self.now, self.random, self._sources = 1000.0, Random(seed), Sources(catalog, chance)
        self.room = Room(record, self.now, self._sources)
        self.room.script.random = Random(seed)
        for name in people:
            self.join(name)
        if start:
            self.do(Start())

    def join(self, name: str, *, is_host: bool = False, **more: Any) -> Seat:
        arrival = Arrival(name, f"token of {name}", **more)
        person: Seat = self.do(Join(arrival=arrival), STUDIO if is_host else STRANGER)
        return person

    def do(self, command: Command, by: Seat | Sender = STUDIO) -> Any:
        """Send a command as the host, or as a person."""
        sender = by if isinstance(by, Sender) else Sender(self.room.roster[by].token_hash)
        outcome = self.room.handle(command, sender, self.now)
        self.room.tick(self.now)
        return outcome

    def step(self) -> None:
        """Have a person reply if one is asked, and otherwise wait for the next thing to happen."""
        if asked := self.people_asked():
            self.reply(self.random.choice(asked))
        elif (due := self.room.next_due()) is not None:
            self.now = max(self.now, due)
            self.room.tick(self.now)
        else:
            assert self.view()["onward"], "the show has stalled, or is waiting for nothing"
            self.do(GoOn(seq=len(self.room.stage.aired)))

    @property
    def prompt(self) -> Prompt | None:
        return turn.prompt if (turn := self.room.timer.turn) else None

    def people_asked(self) -> list[Seat]:
        return self.room.timer.schedule(turn).people if (turn := self.room.timer.turn) else []

    def reply(self, seat: Seat, reply: Reply | None = None) -> None:
        turn = self.room.timer.turn
        assert turn, "nobody is being asked anything"
        self.do(Move(prompt=turn.id, reply=self.choose(turn.prompt, seat) if reply is None else reply), seat)

    def choose(self, prompt: Prompt, seat: Seat) -> Reply:
        return BotPlayer(self.room.script.programme.bot("casual"), self.random).reply(prompt, seat)

    def log(self) -> Any:
        return json.loads(Snapshot.of(self.room, Viewer()).public_log())

    def view(self, person: Seat | None = None, *, host: bool = False, at_console: bool = False) -> Any:
        viewer = Viewer(person, host or at_console, at_console)
        return json.loads(Frame(self.room).seen_by(viewer, self.now).json)

    def restart(self, after: float = 0.0) -> None:
        """Load the room from its record, by way of JSON, as a new process would."""
        self.now += after
        stored = msgspec.json.decode(msgspec.json.encode(self.room.record), type=Record)
        self.room = Room(stored, self.now, self._sources)
