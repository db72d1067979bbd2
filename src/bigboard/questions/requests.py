"""What a script may ask the stockroom for."""

from dataclasses import dataclass

from bigboard.questions.content import MULTIPLE_CHOICE, TRUE_FALSE, Portrait, Question
from bigboard.questions.judge import Finding


@dataclass(frozen=True)
class QuestionWanted:
    kinds: tuple[str, ...] = (MULTIPLE_CHOICE, TRUE_FALSE)

    name = "question"
    answer_type = Question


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
