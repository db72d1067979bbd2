"""A room with no store and no real time, which a test steps through by hand."""

import hashlib
import json
from random import Random

import msgspec

from bigboard.engine import registry
from bigboard.engine.chance import CheckableChance
from bigboard.engine.understudy import Understudy
from bigboard.questions.library import open_library
from bigboard.studio import views
from bigboard.studio.arrivals import Arrival
from bigboard.studio.booking import Booking
from bigboard.studio.production import Sources
from bigboard.studio.record import Record
from bigboard.studio.room import Room
from bigboard.studio.roster import Viewer

EVERYTHING = [
    (name, edition) for name, (show, _) in registry.playable().items() for edition in show.editions or [None]
]


class Rehearsal:
    def __init__(
        self,
        show,
        people=("Ann",),
        *,
        seed=0,
        chance=CheckableChance,
        library=open_library,
        start=True,
        **booking,
    ):
        setup = msgspec.structs.replace(Booking(show, **booking).setup(library), variety=seed)
        record = Record("TEST", setup, hashlib.sha256(str(seed).encode()).digest(), "host")
        self.now, self.random, self._sources = 1000.0, Random(seed), Sources(library, chance)
        self.room = Room(record, self.now, self._sources)
        self.room.production.random = Random(seed)
        for name in people:
            self.join(name)
        if start:
            self.do(Room.start)

    def join(self, name, **papers):
        return self.room.join(Arrival(name, f"token of {name}", **papers), self.now)

    def do(self, deed, *arguments):
        deed(self.room, *arguments, self.now)
        self.room.tick(self.now)

    def wait(self, seconds):
        """Let time pass, with every alarm ringing when it is due."""
        until = self.now + seconds
        while (due := self.room.next_due()) is not None and due <= until:
            self.now = max(self.now, due)
            self.room.tick(self.now)
        self.now = until

    def step(self):
        """Have a person reply if one is asked, and otherwise wait for the next thing to happen."""
        if asked := self.people_asked():
            self.reply(self.random.choice(asked))
        else:
            self.now = max(self.now, self.room.next_due())
            self.room.tick(self.now)

    def until(self, condition):
        while not condition():
            self.step()

    def finish(self):
        self.until(lambda: self.room.status == "finished")

    def people_asked(self):
        waiting = self.room.turn.waiting_for if self.room.turn else []
        return [seat for seat in waiting if seat in self.room.roster.cast.people]

    def reply(self, seat, reply=None):
        prompt = self.room.turn.prompt
        self.do(Room.move, seat, prompt.id, self.choose(prompt, seat) if reply is None else reply)

    def choose(self, prompt, seat):
        return Understudy(self.room.production.programme.bot("casual"), self.random).reply(prompt, seat)

    def view(self, person=None, *, host=False):
        return json.loads(msgspec.json.encode(views.view(self.room, Viewer(person, host), self.now)))

    def restart(self, after=0.0):
        """Wake the room from its record, by way of JSON, as a new process would."""
        self.now += after
        stored = msgspec.json.decode(msgspec.json.encode(self.room.record), type=Record)
        self.room = Room(stored, self.now, self._sources)
