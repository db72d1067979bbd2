"""An episode in a terminal, for any number of people at one keyboard."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from random import Random
from typing import Any

from rich.console import Console
from rich.text import Text

from bigboard.engine.camera import Camera
from bigboard.engine.chance import SEED_BYTES, CheckableChance, commitment
from bigboard.engine.episode import Episode, opening, public_log
from bigboard.engine.errors import BadInput
from bigboard.engine.events import Cue, Event
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene, advance
from bigboard.engine.seats import with_names
from bigboard.engine.show import Programme
from bigboard.studio.roster import Roster
from bigboard.terminal import draw, keyboard


class Sitting:
    def __init__(self, programme: Programme, people: Sequence[str], bots: str, seed: str | None) -> None:
        """The same `seed` and the same replies give the same show."""
        if len(people) > (most := programme.seating.most):
            raise BadInput(f"{programme.title} seats at most {most}. Leave out some of the players.")
        self._seed = (
            secrets.token_bytes(SEED_BYTES) if seed is None else hashlib.sha256(seed.encode()).digest()
        )
        self._bot, self._random = programme.bot(bots), Random(seed)
        variety = self._random.randrange(10_000)
        self._roster = Roster([])
        for name in people:
            self._roster.admit(name, "contestant", None)
        self._roster.add_bots(len(programme.cast(len(people)).bots), variety)
        camera = Camera([opening()], variety)
        self._episode = Episode(programme, self._roster.cast, CheckableChance(self._seed), camera)

    def play(self, console: Console, pace: Pace) -> None:
        episode, people = self._episode, self._roster.cast.people
        screen = _Screen(console, self._roster, pace)
        screen.air(episode.events)
        while prompt := episode.prompt:
            # In a race or a private round, people reply first: a keyboard cannot beat a bot.
            seat = min(prompt.waiting_for, key=lambda seat: seat not in people)
            if seat in people:
                reply = keyboard.ask(console, prompt, seat, self._roster.name_of)
            else:
                screen.wait(0.0 if prompt.trivial or prompt.everyone else pace.scale(1.0))
                reply = self._bot(prompt, seat, self._random)
            episode.reply(seat, prompt.id, reply)
            screen.air(episode.events)
        console.print(Text(f"Commitment {commitment(self._seed)}\nSeed       {self._seed.hex()}", "dim"))

    def results(self) -> dict[str, Any]:
        ledger, roster = self._episode.table.ledger, self._roster
        return {
            "games": [event.game for event in self._episode.events if event.game],
            "winnings": {roster.name_of(seat): ledger.total(seat) for seat in roster.cast.seats},
        }

    def log(self) -> dict[str, Any]:
        return public_log(self._seed, self._episode.events)


class _Screen:
    """Holds each cue for its length. Output that is not a terminal gets a transcript instead."""

    def __init__(self, console: Console, roster: Roster, pace: Pace) -> None:
        self._console, self._roster, self._pace = console, roster, pace
        self._scene, self._aired, self._skipping = Scene(), 0, False

    def air(self, events: Sequence[Event]) -> None:
        fresh, self._aired = events[self._aired :], len(events)
        last = next((event for event in reversed(fresh) if event.cue), None)
        for event in fresh:
            self._scene = advance(self._scene, event)
            if event.cue:
                self._skipping = self._skipping and not event.cue.is_result
                self._show(event, is_last=event is last)

    def wait(self, seconds: float) -> None:
        if not self._skipping:
            time.sleep(seconds)

    def _show(self, event: Event, *, is_last: bool) -> None:
        if self._skipping:
            return
        console, seconds = self._console, self._pace.length(event)
        if seconds:
            console.clear()
        if seconds or is_last or event.cue in (Cue.TITLE, Cue.WIN):
            console.print(draw.scene(self._scene, self._roster.name_of))
        else:
            console.print(Text.assemble(("Host: ", "dim"), with_names(event.line, self._roster.name_of)))
        people = set(self._roster.cast.people)
        if seconds and people and event.cue is Cue.TITLE:
            watching = people.isdisjoint(self._scene.players)
            lead = "Enter to watch, or S and Enter to skip to the result: " if watching else "Enter to play: "
            self._skipping = keyboard.read_line(console, lead).lower() == "s" and watching
        else:
            self.wait(seconds)
