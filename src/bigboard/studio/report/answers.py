"""A question that was asked, and each person's answer to it."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bigboard.engine.answer_sheet import LETTERS
from bigboard.engine.reply_forms import NO_IDEA
from bigboard.engine.seats import Seat
from bigboard.questions.judge.matching import accepted
from bigboard.questions.packs.entry_types import Portrait, Question
from bigboard.questions.picking.as_asked import expected

SPOKEN = "(spoken)"


class Answer(Struct, frozen=True, omit_defaults=True):
    given: str
    verdict: Literal["right", "wrong", "no answer"]
    regraded: bool = False

    @staticmethod
    def of(given: str, right: bool) -> "Answer":
        return NO_ANSWER if given == NO_IDEA else Answer(given or SPOKEN, "right" if right else "wrong")


NO_ANSWER = Answer("", "no answer")


@dataclass
class Asked:
    """A question, or a famous face, that was put to people."""

    label: str
    entry: Question | Portrait
    choices: tuple[str, ...] = ()
    is_over: bool = False
    """The stage has shown its answer, or gone on to another."""
    players: set[Seat] = field(default_factory=set)
    """Those on the stage, if it was put to them all: to the room, or to their buzzers."""
    passed: set[Seat] = field(default_factory=set)
    calls: dict[Seat, Answer] = field(default_factory=dict)
    rulings: dict[str, tuple[Seat, dict[Seat, Answer]]] = field(default_factory=dict)
    """By the label of a verdict: its seat, and the answers of those who play that seat."""
    regraded: dict[Seat, bool] = field(default_factory=dict)

    def judged(self, reply: str) -> Answer:
        """For a call or a teammate's vote, on which the show gave no verdict."""
        if self.choices:
            given = self.choices[LETTERS.index(reply)]
            return Answer.of(given, given == self.entry.answer)
        entry = self.entry
        right = expected(entry) if isinstance(entry, Question) else [entry.answer, *entry.accept]
        return Answer.of(reply, accepted(right, reply))

    def answers(self, *, everyone_plays: bool) -> dict[Seat, Answer]:
        """By person. With buzzers, staying silent counts as no answer only if nobody got it right."""
        ruled = {person: one for _, answers in self.rulings.values() for person, one in answers.items()}
        was_taken = not everyone_plays and any(one.verdict == "right" for one in ruled.values())
        answered = {seat for seat, _ in self.rulings.values()}
        silent = (self.passed if was_taken else self.passed | self.players) - answered
        found = dict.fromkeys(silent, NO_ANSWER) | self.calls | ruled
        for person in found.keys() & self.regraded.keys():
            if (verdict := "right" if self.regraded[person] else "wrong") != found[person].verdict:
                found[person] = replace(found[person], verdict=verdict, regraded=True)
        return found
