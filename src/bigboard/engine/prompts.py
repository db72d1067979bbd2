"""What a script may ask, and of whom."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from bigboard.engine.errors import NotYours, WrongTime
from bigboard.engine.reply_forms import Form, Reply, Spoken, just
from bigboard.engine.seats import Seat

T = TypeVar("T")

BUZZER = just("buzz", "Buzz!")


class Limit(StrEnum):
    """Which of a room's time limits a prompt is under. When one runs out, the script gets no reply."""

    BUZZ = "buzz"
    ANSWER = "answer"
    TYPING = "typing"
    CHOICE = "choice"
    """The room's ordinary deadline, with no stand-in."""
    ROOM_CHOICE = "room-choice"
    ROOM_TYPING = "room-typing"
    ROOM_VOTE = "room-vote"

    @property
    def is_for_the_room(self) -> bool:
        """Everyone plays at once, so nobody stands in for those who are away, and nobody waits for them."""
        return self in (Limit.ROOM_CHOICE, Limit.ROOM_TYPING, Limit.ROOM_VOTE)


class Ask(NamedTuple, Generic[T]):
    """What one seat is asked, when others are asked something else."""

    text: str
    form: Form[T]


@dataclass(slots=True)
class AnswerKey:
    """A question's answer, for whoever runs the script. No strategy and no screen may see it."""

    right: Reply
    wrong: Sequence[Reply]
    ease: float
    """The chance that a bot of middling skill knows it."""
    answer: str = ""
    """In words, for a host."""
    question: str = ""
    """The question's id, if the host may throw it out."""
    parts: "Sequence[AnswerKey]" = ()
    """For an answer sheet: the key of each question on it."""
    known: dict[Seat, bool] = field(default_factory=dict)
    is_last_chance: bool = False
    """Nobody will try after those who are answering now."""


class Prompt(Struct):
    """A question to one seat, to the first of several, or to `everyone` of several in private."""

    part: str
    number: int
    seats: Sequence[Seat]
    text: str
    form: Form[Any]
    state: object
    """The game's public state: all that a bot may decide from."""
    everyone: bool = False
    trivial: bool = False
    """The reply makes no difference, so a bot does not pause to think."""
    own: Mapping[Seat, Ask[Any]] = {}
    """In place of `text` and `form`. A seat that is not among `seats` is not waited for, but may cut in."""
    limit: Limit | None = None
    answer_key: AnswerKey | None = None
    letters: int = 0
    """How much is read out while the prompt is open. Its time limit starts after that."""
    heard: float = 1.0
    """How much of it had been read when the reply came."""
    advice: Reply | None = None
    """For a prompt to the host: the reply to make when there is nobody to decide."""
    replies: dict[Seat, Any] = {}

    @property
    def id(self) -> str:
        return f"{self.part}-ask-{self.number}"

    @property
    def waiting_for(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in self.replies]

    @property
    def is_race(self) -> bool:
        return self.limit is Limit.BUZZ

    @property
    def is_for_the_room(self) -> bool:
        return self.limit is not None and self.limit.is_for_the_room

    @property
    def is_private(self) -> bool:
        """Several seats reply, and none may see another's reply."""
        return self.everyone and len(self.seats) > 1

    @property
    def may_be_spoken(self) -> bool:
        return (
            bool(self.answer_key and not self.answer_key.parts) and self.advice is None and not self.is_race
        )

    @property
    def is_answered(self) -> bool:
        return len(self.replies) == (len(self.seats) if self.everyone else 1)

    def form_for(self, seat: Seat | None) -> Form[Any]:
        return self.own[seat].form if seat is not None and seat in self.own else self.form

    def check(self, seat: Seat, reply: object) -> Any:
        """The value of a legal reply."""
        if seat not in self.seats and seat not in self.own:
            raise NotYours("It is not your turn. Wait for your own prompt.")
        if seat in self.replies:
            raise WrongTime("You have already replied to this prompt. Your first reply stands.")
        return (
            reply if isinstance(reply, Spoken) and self.may_be_spoken else self.form_for(seat).accept(reply)
        )

    def take(self, seat: Seat, reply: object) -> None:
        self.replies[seat] = self.check(seat, reply)

    def describe(self, seat: Seat | None = None) -> dict[str, Any]:
        text, form = self.own[seat] if seat is not None and seat in self.own else (self.text, self.form)
        optional = seat in self.own and seat not in self.seats
        return {"id": self.id, "text": text, "buzzer": self.is_race, "optional": optional} | form.describe()


Script = Generator[Prompt, None, T]
"""Rules in running order. A script stops at each prompt, and goes on once it is answered."""

Bot = Callable[[Prompt, Seat, Random], Reply]
"""A show's strategy."""
