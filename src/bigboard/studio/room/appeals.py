"""A contestant's appeal against a verdict. It stops the clocks until the host, or a vote, decides it."""

from typing import TYPE_CHECKING

from bigboard.engine.errors import WrongTime
from bigboard.engine.pace import Pace
from bigboard.engine.seats import Seat, mention
from bigboard.questions.asking.quiz import RULING
from bigboard.questions.picking.requests import Verdict
from bigboard.studio.model.record import AnyInput, Appealed, Heard, Undone
from bigboard.studio.room.turn_timer import majority

if TYPE_CHECKING:
    from bigboard.studio.room.room import Room

APPEAL_SECONDS = 20.0


class Appeals:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._made: set[str] = set()
        self._label: str | None = None
        self.opened_at = 0.0
        self.votes: dict[Seat, str] = {}

    @property
    def is_open(self) -> bool:
        return self._label is not None

    @property
    def verdict(self) -> Verdict | None:
        """The one under appeal."""
        return dict(self._room.hindsight.verdicts())[self._label] if self._label else None

    @property
    def jurors(self) -> frozenset[Seat]:
        return self._room.floor.jurors() if self.is_open and not self._waits_for_the_host else frozenset()

    @property
    def closes_at(self) -> float | None:
        if not self.is_open or self._waits_for_the_host:
            return None
        all_voted = self.votes and not self.jurors - self.votes.keys()
        return self.opened_at + (
            0.0 if all_voted else APPEAL_SECONDS + self._room.floor.options.delay_seconds
        )

    def appellants(self) -> dict[Seat | None, str]:
        """The verdict that each seat may appeal against: once, and until another question is ruled on."""
        hindsight, latest = self._room.hindsight, None
        open_to: dict[Seat | None, str] = {}
        for label, verdict in () if self.is_open else self._room.amending.verdicts():
            latest = latest or verdict.answer
            if verdict.answer != latest:
                break
            if not verdict.right and f"{label} {hindsight.supplies[label].entry}" not in self._made:
                open_to.setdefault(verdict.seat, label)
        return open_to

    def appeal(self, person: Seat, now: float) -> None:
        if (label := self.appellants().get(self._room.roster.seat_of(person))) is None:
            raise WrongTime(
                "You can appeal once against your last wrong answer, until the next one is ruled on."
            )
        self._room.enter(Appealed(label), now)

    def vote(self, person: Seat, ruling: str) -> None:
        self.votes[person] = RULING.accept(ruling)

    def decide(self, allowed: bool, now: float) -> None:
        room, label, verdict = self._room, self._label, self.verdict
        if not (label and verdict):
            raise WrongTime("There is no appeal to decide. Look at the console again.")
        if allowed:
            room.amending.overrule(label, True, now)
        else:
            room.enter(
                Heard(), now, room.production.remark(f"Sorry, {mention(verdict.seat)}. The ruling stands.")
            )

    def tick(self, now: float) -> None:
        if (closes_at := self.closes_at) is None or now < closes_at:
            return
        try:
            self.decide(majority(self.votes, otherwise="wrong") == "right", now)
        except WrongTime:  # the game cannot be played back
            self.decide(False, now)

    def note(self, happening: AnyInput, now: float) -> None:
        match happening:
            case Appealed(label):
                self._label, self.opened_at, self.votes = label, now, {}
                self._made.add(f"{label} {self._room.hindsight.supplies[label].entry}")
            case Heard() | Undone():
                self._label = None

    @property
    def _waits_for_the_host(self) -> bool:
        return self._room.floor.host_judges or self._room.broadcast.pace is Pace.POST
