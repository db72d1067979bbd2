"""Private links, standing orders, plans, posts and longer deadlines, for play by post."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt

from bigboard.engine import standing_orders
from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.plans import MOST_STEPS, Step
from bigboard.engine.seats import Seat, as_plain_text
from bigboard.studio.commands.base import Command, PromptId, Role, Typed
from bigboard.studio.model import log
from bigboard.studio.model.senders import Viewer
from bigboard.studio.model.setup import LONGEST_DEADLINE
from bigboard.studio.room.room import Room


class GiveLink(Command):
    """With no token, the seat's moves go through the host. The outcome is the hash of the one that it had."""

    seat: int
    token_hash: str | None

    def apply(self, room: Room, by: Viewer, now: float) -> str | None:
        person, sequel = room.roster.contestant(self.seat), room.settings.sequel
        if self.token_hash and sequel:
            raise WrongTime(f"This episode has been followed by another. Give the link from room {sequel}.")
        room.roster.change(person.number, token_hash=self.token_hash)
        room.append(now, log.Handed(person.number, "phone" if self.token_hash else "host"))
        return person.token_hash


class GiveOrders(Command):
    role = Role.IN_THE_ROOM
    seat: int
    orders: dict[str, int]

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        seat = _own_seat(room, by, self.seat)
        orders = standing_orders.checked(self.orders, room.script.programme.show.orders)
        if orders != room.roster.orders.get(seat, {}):
            room.append(now, log.Ordered(seat, orders))


class PlanStep(BaseModel):
    word: str
    value: Typed = Field(default="", max_length=200)
    always: bool = False


class SeatsReply(BaseModel):
    seat: int
    reply: Typed | StrictInt | None = Field(
        default=None, description="To the open prompt, unless the plan makes it."
    )
    plan: list[PlanStep] = Field(default=[], max_length=MOST_STEPS)


class EnterReplies(Command):
    """All of them or, if one is refused, none."""

    role = Role.IN_THE_ROOM
    prompt: PromptId
    replies: list[SeatsReply] = Field(max_length=100)

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        turn, plans, moves = room.turn_for(self.prompt), {}, []
        if len({one.seat for one in self.replies}) < len(self.replies):
            raise BadInput("There are two replies for one seat. Give one for each.")
        for one in self.replies:
            seat = _own_seat(room, by, one.seat)
            if one.plan:
                plans[seat] = _plan(room, seat, [Step(**step.model_dump()) for step in one.plan])
            if one.reply is not None:
                turn.prompt.check(seat, one.reply)
                moves.append(log.Moved(seat, turn.prompt.id, one.reply, "person" if by.person else "host"))
        for seat, steps in plans.items():
            room.append(now, log.Planned(seat, steps))
        for move in moves:
            if room.script.prompt is turn.prompt:
                room.play(now, move)


class ClearPlan(Command):
    role = Role.IN_THE_ROOM
    seat: int

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if room.timer.plans.steps.get(seat := _own_seat(room, by, self.seat)):
            room.append(now, log.Planned(seat, ()))


class AddParagraph(Command):
    paragraph: Typed = Field(min_length=1, max_length=1000, description="It opens the next post.")

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if not room.settings.by_post or room.status == "finished":
            raise WrongTime("There is no post still to come. Add your words where you paste the last one.")
        room.append(now, log.Wrote(room.record.add_note(as_plain_text(self.paragraph))))


class MarkCopied(Command):
    posts: list[Annotated[int, Field(ge=1, le=10_000)]] = Field(max_length=10_000)

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if new := sorted(set(self.posts) - room.settings.copied):
            room.append(now, log.Copied(tuple(new)))


class Extend(Command):
    prompt: PromptId
    seconds: float = Field(gt=0, le=LONGEST_DEADLINE)

    def apply(self, room: Room, by: Viewer, now: float) -> None:
        if extended := room.timer.extend(room.turn_for(self.prompt), self.seconds, now):
            room.append(now, extended)


def _own_seat(room: Room, by: Viewer, seat: int) -> Seat:
    if by.person and (room.roster.seat_of(by.person) != seat or room.roster.is_bot(Seat(seat))):
        raise NotYours("That is not your seat. Send this for `you.seat`.")
    if not room.record.setup.by_post:
        raise WrongTime("Standing orders and plans are for play by post. Make your move when you are asked.")
    return room.roster.contestant(seat).number


def _plan(room: Room, seat: Seat, steps: list[Step]) -> tuple[Step, ...]:
    show = room.script.programme.show
    for step in steps:
        if not show.plans[step.word].prompts:
            number = int(step.value or 1) if step.value.isdecimal() or not step.value else -1
            standing_orders.checked({step.word: number}, show.orders)
    return show.plans.merged(room.timer.plans.steps.get(seat, ()), steps)
