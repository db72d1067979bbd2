"""How the host puts things right."""

from pydantic import Field

from bigboard.engine.errors import BadInput
from bigboard.engine.seats import Seat
from bigboard.studio.commands.base import Command
from bigboard.studio.model.log import Regraded
from bigboard.studio.model.senders import Viewer
from bigboard.studio.report.log_reader import questions_asked
from bigboard.studio.room.room import Room


class Undo(Command):
    entry: int = Field(description="From `console.corrections`, or `console.moves`, with all later moves.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.append(now, *room.amendments.undo(self.entry))


class Overrule(Command):
    verdict: str = Field(description="The id of one of `console.verdicts`.")
    right: bool

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.append(now, *room.amendments.overrule(self.verdict, self.right))


class OverruleLastAnswer(Command):
    seat: int
    right: bool

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        label = next((label for label, one in room.amendments.verdicts() if one.seat == self.seat), "")
        room.append(now, *room.amendments.overrule(label, self.right))


class DecideAppeal(Command):
    right: bool

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.append(now, *room.appeals.decide(self.right))


class ThrowOutQuestion(Command):
    question: str = Field(description="The view's `console.question`.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.append(now, *room.amendments.throw_out(self.question))


class Regrade(Command):
    """It changes the report, and no money."""

    question: str = Field(description="The `id` of one of the report's questions.")
    people: list[int] = Field(min_length=1, description="Their numbers.")
    right: bool

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        over = questions_asked(room.record, len(room.stage.aired))
        if (asked := next((one for one in over if one.label == self.question), None)) is None:
            raise BadInput("The report has no such question. Load it again.")
        people = tuple(map(Seat, dict.fromkeys(self.people)))
        if not asked.answers(everyone_plays=room.record.setup.everyone_plays).keys() >= set(people):
            raise BadInput("That question was not put to that person. Load the report again.")
        room.append(now, Regraded(self.question, people, self.right))


class Correct(Command):
    seat: int
    amount: int = Field(ge=-(10**9), le=10**9, description="To add or, if negative, to take away.")
    reason: str = Field(default="", max_length=60)

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        room.append(now, *room.amendments.correct(Seat(self.seat), self.amount, self.reason))
