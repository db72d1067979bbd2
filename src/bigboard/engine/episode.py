"""Runs a script from prompt to prompt."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bigboard.engine import curtain
from bigboard.engine.camera import Camera
from bigboard.engine.chance import Chance, commitment
from bigboard.engine.errors import WrongTime
from bigboard.engine.events import CURTAIN, OPENING, Event
from bigboard.engine.prompts import Bot, Prompt
from bigboard.engine.seats import Cast, Seat
from bigboard.engine.show import Programme
from bigboard.engine.table import Outcome, Table

LOG_FORMAT = 1


class Episode:
    """One playing of a programme. With no camera it keeps the ledger, and makes no events."""

    def __init__(
        self, programme: Programme, cast: Cast, chance: Chance, camera: Camera | None = None
    ) -> None:
        self.table = Table(programme.rules, cast, chance, camera)
        self.prompt: Prompt | None = None
        self.outcome: Outcome | None = None
        self._script = programme.script(self.table)
        self._run()

    @property
    def events(self) -> list[Event]:
        return self.table.camera.events if self.table.camera else []

    def reply(self, seat: Seat, prompt_id: str, reply: object) -> None:
        """Take a reply, or refuse it and change nothing."""
        if self.prompt is None or self.prompt.id != prompt_id:
            raise WrongTime("That prompt is over. Answer the one now on your screen.")
        self.prompt.take(seat, reply)
        if self.prompt.is_answered:
            self._run()

    def play_out(self, bot: Bot, random: Random) -> int:
        """Let a bot play every seat to the end, and return how many decisions that took."""
        decisions = 0
        while prompt := self.prompt:
            seat = random.choice(prompt.waiting_for) if len(prompt.seats) > 1 else prompt.seats[0]
            self.reply(seat, prompt.id, bot(prompt, seat, random))
            decisions += 1
        return decisions

    def _run(self) -> None:
        try:
            self.prompt = next(self._script)
        except StopIteration as end:
            self.prompt, self.outcome = None, end.value
            if self.table.camera:
                curtain.bring_down(self.table, self.table.camera)


def opening(mix: Sequence[str] = ()) -> Event:
    """The first event of every log: the values that the seats' devices mixed into the seed."""
    return Event(OPENING, mix=tuple(mix))


def is_over(events: Sequence[Event]) -> bool:
    return bool(events) and events[-1].moment == CURTAIN


def public_log(seed: bytes, events: Sequence[Event]) -> dict[str, Any]:
    """What anyone may read. The seed is in it only once the last event is."""
    log = {"format": LOG_FORMAT, "commitment": commitment(seed), "events": list(events)}
    return log | {"seed": seed.hex()} if is_over(events) else log
