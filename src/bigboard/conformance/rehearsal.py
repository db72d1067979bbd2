"""A room with no store and no real time, which a test steps through."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

import msgspec

from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import Chance, CheckableChance
from bigboard.engine.episode import public_log
from bigboard.engine.events import as_stored
from bigboard.engine.forms import Reply
from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import Seat
from bigboard.questions.packs.catalog import PackCatalog, open_catalog
from bigboard.studio.model.record import Record
from bigboard.studio.room import console
from bigboard.studio.room.admission import Arrival
from bigboard.studio.room.booking import Booking
from bigboard.studio.room.room import Room
from bigboard.studio.room.roster import Viewer
from bigboard.studio.room.script_runner import Sources
from bigboard.studio.runtime.subscribers import Frame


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
        setup = msgspec.structs.replace(Booking(show, **booking).setup(catalog), variety=seed)
        record = Record("TEST", setup, hashlib.sha256(str(seed).encode()).digest(), "host")
        self.now, self.random, self._sources = 1000.0, Random(seed), Sources(catalog, chance)
        self.room = Room(record, self.now, self._sources)
        self.room.production.random = Random(seed)
        for name in people:
            self.join(name)
        if start:
            self.do(Room.start)

    def join(self, name: str, **papers: Any) -> Seat:
        return self.room.join(Arrival(name, f"token of {name}", **papers), self.now)

    def do(self, deed: Callable[..., object], *arguments: object) -> None:
        deed(self.room, *arguments, self.now)
        self.room.tick(self.now)

    def step(self) -> None:
        """Have a person reply if one is asked, and otherwise wait for the next thing to happen."""
        if asked := self.people_asked():
            self.reply(self.random.choice(asked))
        elif (due := self.room.next_due()) is not None:
            self.now = max(self.now, due)
            self.room.tick(self.now)
        else:
            assert self.view()["onward"], "the show has stalled, or is waiting for nothing"
            self.do(console.go_on, len(self.room.broadcast.aired))

    @property
    def prompt(self) -> Prompt | None:
        return self.room.turn.prompt if self.room.turn else None

    def people_asked(self) -> list[Seat]:
        return self.room.floor.people(self.room.turn) if self.room.turn else []

    def reply(self, seat: Seat, reply: object = None) -> None:
        turn = self.room.turn
        assert turn, "nobody is being asked anything"
        self.do(Room.move, seat, turn.id, self.choose(turn.prompt, seat) if reply is None else reply)

    def choose(self, prompt: Prompt, seat: Seat) -> Reply:
        return BotPlayer(self.room.production.programme.bot("casual"), self.random).reply(prompt, seat)

    def log(self) -> Any:
        return as_stored(public_log(self.room.record.seed, self.room.broadcast.aired))

    def view(self, person: Seat | None = None, *, host: bool = False, at_console: bool = False) -> Any:
        viewer = Viewer(person, host or at_console, at_console)
        return json.loads(Frame.of(self.room).seen_by(viewer, self.now))

    def restart(self, after: float = 0.0) -> None:
        """Wake the room from its record, by way of JSON, as a new process would."""
        self.now += after
        stored = msgspec.json.decode(msgspec.json.encode(self.room.record), type=Record)
        self.room = Room(stored, self.now, self._sources)
