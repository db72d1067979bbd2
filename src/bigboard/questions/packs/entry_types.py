"""What a pack can hold. These are logged too, so a field may be added but never removed or renamed."""

import hashlib
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

Short = Annotated[str, Meta(min_length=1, max_length=120)]
Long = Annotated[str, Meta(min_length=1, max_length=700)]
Difficulty = Literal["easy", "medium", "hard"]

MULTIPLE_CHOICE, TRUE_FALSE, TYPED = "multiple-choice", "true-false", "typed"
DOUBLE_DEFINITION, MISSING_LINK, IN_OTHER_WORDS = "double-definition", "missing-link", "in-other-words"
QUESTION_KINDS = (MULTIPLE_CHOICE, TRUE_FALSE, TYPED, DOUBLE_DEFINITION, MISSING_LINK, IN_OTHER_WORDS)


@lru_cache(maxsize=8192)
def _fingerprint(*parts: str) -> str:
    """A season remembers questions by this, so that it knows one again in an edited or copied pack."""
    return hashlib.sha256(" ".join(" ".join(parts).casefold().split()).encode()).hexdigest()[:10]


class Question(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: str
    text: Long
    answer: Short
    wrong: Annotated[tuple[Short, ...], Meta(max_length=5)] = ()
    accept: tuple[Short, ...] = ()
    category: Annotated[str, Meta(min_length=1, max_length=40)] = "General"
    difficulty: Difficulty = "medium"
    needs_choices: bool = False
    explanation: Annotated[str, Meta(max_length=300)] = ""
    """Shown after the answer."""
    picture: str = ""
    sound: str = ""
    """This and `picture` are attachments' ids."""
    alt: Annotated[str, Meta(max_length=300)] = ""
    answer_at: Annotated[int, Meta(ge=0, le=6)] = 0
    """The answer's place among the choices, from 1. With 0, they are shuffled."""
    literal: bool = False
    """Whether brackets and bars in `answer` are plain text, and not the judge's notation."""
    known_as: str = ""
    """Its id in the pack, if it has been reworded for asking."""

    def __post_init__(self) -> None:
        if self.kind == MULTIPLE_CHOICE and not self.wrong:
            raise ValueError('it needs wrong choices, as in wrong = ["Rome", "Oslo"]')
        if len({self.answer, *self.wrong}) <= len(self.wrong):
            raise ValueError("two of its choices are the same")
        if self.answer_at > len(self.wrong) + 1:
            raise ValueError("its answer_at is past its last choice")

    @property
    def id(self) -> str:
        return self.known_as or _fingerprint(self.text, self.answer)

    @property
    def attachments(self) -> list[str]:
        return [one for one in (self.picture, self.sound) if one]

    @property
    def has_choices(self) -> bool:
        return self.kind in (MULTIPLE_CHOICE, TRUE_FALSE)


class Portrait(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A famous face."""

    answer: Short
    picture: str
    """An SVG, or a JPEG as a `data:` URL. In a pack's file it may be a path."""
    accept: tuple[Short, ...] = ()
    clues: Annotated[tuple[Long, ...], Meta(max_length=3)] = ()

    @property
    def id(self) -> str:
        return _fingerprint("face", self.answer)


class Grocery(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    cents: Annotated[int, Meta(ge=1, le=100_000)]
