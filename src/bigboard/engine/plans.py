"""A plan: choices that someone gives ahead of being asked, so that one reply by post plays a whole turn."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import Choice, Reply
from bigboard.engine.seats import Seat

MOST_STEPS = 40


class Step(Struct, frozen=True, omit_defaults=True):
    word: str
    """The id of one of the show's `PlanWord`s."""
    value: str = ""
    always: bool = False
    """It lasts for the rest of the game, and is not used up."""


@dataclass(frozen=True)
class PlanWord:
    """One thing that a plan can say. With the id of a standing order, it gives that order for one game."""

    id: str
    wording: str
    """As the studio says it back, with `{}` for its value if it takes one."""
    pattern: str
    """A pattern for how people write it, in lower case, up to its value."""
    prompts: str = ""
    """A pattern for the start of the prompts that it answers. An order has none."""
    reply: str | None = None
    """Without one, its value names the option."""
    lasts: Literal["turn", "game", "episode"] = "game"
    """If it is not used. A turn ends when someone else moves."""
    values: Mapping[str, str] = field(default_factory=dict)
    """What its value may be, by how it is written. With none, it is any text."""
    once: bool = False
    """It is asked once, so two values would be two different replies."""
    after: str = ""
    """The id of a word that goes without saying before this one."""

    @property
    def takes_a_value(self) -> bool:
        return "{}" in self.wording

    def answers(self, asked: str) -> bool:
        return bool(self.prompts and re.match(self.prompts, asked))

    def reply_to(self, prompt: Prompt, seat: Seat, value: str, left: Sequence[Any] | None) -> Reply | None:
        """`left` holds those of a choice's values that no order rules out."""
        text, form = prompt.own.get(seat, (prompt.text, prompt.form))
        if not self.answers(text):
            return None
        wanted = self.reply or value
        if isinstance(form, Choice) and left is not None:
            return self.option(value, {str(one): form.wording(one).label for one in left})
        try:
            form.accept(wanted)
        except BadInput:
            return None
        return wanted

    def option(self, value: str, labels: Mapping[str, str]) -> str | None:
        """The id of the option that it picks. A value is an id, a label, or a label's first or last word."""
        wanted = self.reply or value
        if wanted in labels or self.reply:
            return wanted if wanted in labels else None
        for id_, label in labels.items():
            words = label.casefold().split()
            if wanted.casefold() in (
                label.casefold(),
                *(() if wanted.isdecimal() else (words[0], words[-1])),
            ):
                return id_
        return None


def one_of(*groups: Iterable[object]) -> dict[str, str]:
    """A word's `values`, where each is written as it is."""
    return {str(one).casefold(): str(one) for group in groups for one in group}


@dataclass(frozen=True)
class Plans:
    """What a show's plans can say."""

    words: Sequence[PlanWord] = ()
    short_forms: Mapping[str, str] = field(default_factory=dict)
    """By a pattern for the start of a prompt."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Patterns for how people name an option, by a pattern for the start of its label."""

    def __getitem__(self, word: str) -> PlanWord:
        if (found := next((one for one in self.words if one.id == word), None)) is None:
            raise unknown("step of a plan", word, [one.id for one in self.words])
        return found

    def short_form(self, asked: str) -> str:
        """An example of a reply to a prompt, with a plan for what may follow it."""
        return next((form for pattern, form in self.short_forms.items() if re.match(pattern, asked)), "")

    def in_words(self, step: Step) -> str:
        return "always " * step.always + self[step.word].wording.format(step.value)

    def merged(self, old: Iterable[Step], new: Sequence[Step]) -> tuple[Step, ...]:
        """New steps replace those that answer the same prompts."""
        topics = {self[one.word].prompts or one.word for one in new}
        steps = (*(one for one in old if (self[one.word].prompts or one.word) not in topics), *new)
        if len(steps) > MOST_STEPS:
            raise BadInput(f"A plan can have {MOST_STEPS} steps. Leave the later ones for another reply.")
        return steps
