"""What a script may ask the picker for."""

from dataclasses import dataclass
from typing import Any, ClassVar

from msgspec import Struct

from bigboard.engine.seats import Seat
from bigboard.questions.judge.matching import Finding
from bigboard.questions.packs.entry_types import (
    MULTIPLE_CHOICE,
    TRUE_FALSE,
    TYPED,
    Grocery,
    Portrait,
    Question,
)


@dataclass(frozen=True)
class QuestionWanted:
    kinds: tuple[str, ...] = (MULTIPLE_CHOICE, TRUE_FALSE)
    category: str | None = None
    typed: bool = False
    """Its answer will be typed, unless it needs its choices."""

    name = "question"
    answer_type = Question

    @classmethod
    def for_a_board(cls, category: str | None, *, typed: bool) -> "QuestionWanted":
        return cls((MULTIPLE_CHOICE, TYPED) if typed else (MULTIPLE_CHOICE,), category, typed)


@dataclass(frozen=True)
class EveryQuestionWanted:
    in_pack_order: bool

    name = "questions"
    answer_type = list[Question]


@dataclass(frozen=True)
class ListedQuestionWanted:
    """One of those, as its turn comes. The host can skip it, and then there is none."""

    question: Question

    name = "listed-question"
    answer_type: ClassVar[Any] = Question | None


@dataclass(frozen=True)
class CategoriesWanted:
    """Different categories, each with a question for a board."""

    count: int
    typed: bool
    besides: tuple[str, ...] = ()
    """Those on tonight's earlier boards, which come again only if the packs have no others."""

    name = "categories"
    answer_type = list[str]


@dataclass(frozen=True)
class GroceriesWanted:
    count: int

    name = "groceries"
    answer_type = list[Grocery]


@dataclass(frozen=True)
class PortraitWanted:
    name = "portrait"
    answer_type = Portrait


@dataclass(frozen=True)
class FindingWanted:
    """The judge's word is logged like a question, so that a better judge never changes an old game."""

    question: Question
    typed: str

    name = "finding"
    answer_type = Finding


VERDICT = "verdict"


class Verdict(Struct, frozen=True):
    """How an answer was ruled on. It is logged, so that the host can rule otherwise."""

    seat: Seat
    given: str
    """Nothing, if it was spoken."""
    right: bool
    answer: str
    is_final: bool = False
    """Nobody can appeal against it, though the host can still overrule it."""
    question: str = ""
    """Its id. Without one, the verdict is on the question that was on the stage."""
