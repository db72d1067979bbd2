"""Finds each question in an episode's log, and what every person answered. It runs no script."""

import math
from typing import Any

from msgspec import convert

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.labels import has_name
from bigboard.engine.seats import MENTION, Seat
from bigboard.questions.asking import lines
from bigboard.questions.packs.entry_types import Portrait, Question
from bigboard.questions.picking.requests import VERDICT, PortraitWanted, QuestionWanted, Verdict
from bigboard.studio.model import log
from bigboard.studio.model.record import Record
from bigboard.studio.model.setup import Setup
from bigboard.studio.report.answers import Answer, Asked

_PASSES = (lines.NO_ANSWER.name, lines.TOO_LATE.name)


def questions_asked(record: Record, aired: float = math.inf, until: float = math.inf) -> list[Asked]:
    """The questions that are over, in order. Answers that came after the time `until` do not count."""
    reader = _Reader(record.setup, aired)
    for entry in record.entries:
        if entry.at <= until or isinstance(entry.input, log.Regraded):
            reader.read(entry)
    return [one for one in reader.supplied.values() if one.is_over]


class _Reader:
    def __init__(self, setup: Setup, aired: float) -> None:
        self._setup = setup
        self.supplied: dict[str, Asked] = {}
        self._aired, self._position = aired, 0
        self._shown: list[tuple[int, Asked]] = []
        """With the position of the event that put each on the stage."""
        self._players: tuple[Seat, ...] = ()
        self._called_at = -1
        self._moves: dict[Seat, log.Moved] = {}
        self._buzzers: dict[Seat, Seat] = {}
        self._votes: dict[str, dict[Seat, str]] = {}
        """Team members' votes, by prompt."""

    def read(self, entry: log.Entry) -> None:
        self._note_the_input(entry.input)
        for label, value in entry.supplied.items():
            self._note_a_supply(label, value)
        for event in entry.events:
            self._note_an_event(event, entry.calls)
            self._position += 1

    def _note_the_input(self, happening: log.AnyInput) -> None:
        match happening:
            case log.Moved(seat, buzzed_by=int(person)):
                self._buzzers[seat] = Seat(person)
            case log.Moved(by="deadline" | "orders") if self._setup.by_post:
                pass  # neither answers a question, though one may have been handed in before
            case log.Moved(seat):
                self._moves[seat] = happening
            case log.TeamVoted(person, prompt, reply):
                prompt_id = prompt.partition("u")[0]  # after an undo, a turn's id ends in "u1" or the like
                self._votes.setdefault(prompt_id, {})[person] = str(reply)
            case log.Regraded(label, people, right) if label in self.supplied:
                self.supplied[label].regraded.update(dict.fromkeys(people, right))
            case log.Undone(forgotten=forgotten):
                for label in forgotten:
                    self.supplied.pop(label, None)
                    for asked in self.supplied.values() if has_name(label, VERDICT) else ():
                        asked.rulings.pop(label, None)

    def _note_a_supply(self, label: str, value: Any) -> None:
        if value is None:
            self.supplied.pop(label, None)
        elif has_name(label, QuestionWanted.name):
            self.supplied[label] = Asked(label, convert(value, Question))
        elif has_name(label, PortraitWanted.name):
            self.supplied[label] = Asked(label, convert(value, Portrait))
        elif has_name(label, VERDICT):
            self._note_a_verdict(label, convert(value, Verdict))

    def _note_a_verdict(self, label: str, verdict: Verdict) -> None:
        answer, seat, move = Answer.of(verdict.given, verdict.right), verdict.seat, self._moves[verdict.seat]
        on_stage = self._shown[-1][1] if self._shown else None
        overruled = (one for one in self.supplied.values() if label in one.rulings)
        named = (one for one in reversed(self.supplied.values()) if one.entry.id == verdict.question)
        if asked := next(overruled, None):
            _, answers = asked.rulings[label]
        elif move.by in ("person", "host", "plan") and (asked := next(named, on_stage)):
            votes = self._votes.get(move.prompt, {}) if asked is on_stage else {}  # not those on a sheet
            answers = {person: asked.judged(reply) for person, reply in votes.items()}
            answers = answers or {self._buzzers.get(seat, seat): answer}
        else:
            return  # a bot gave it
        asked.rulings[label] = (
            seat,
            {n: answer if one.given == answer.given else one for n, one in answers.items()},
        )

    def _note_an_event(self, event: Event, calls: dict[Seat, str]) -> None:
        card = next((one for one in event.elements.values() if isinstance(one, QuestionCard)), None)
        self._players = self._players if event.players is None else event.players
        self._called_at = self._position if event.call else self._called_at
        if event.moment in _PASSES and self._shown:
            self._shown[-1][1].passed.update(Seat(int(seat)) for seat in MENTION.findall(event.line))
        if event.rewind is not None:
            self._shown = [(at, one) for at, one in self._shown if at < event.rewind]
            self._set_over(bool(card and card.answer))
        elif card and event.cue is Cue.QUESTION and (asked := self._on_the_card(card)):
            if self._shown and isinstance(self._shown[-1][1].entry, Question):  # a face may come back
                self._set_over(True)
            self._shown.append((self._position, asked))
            asked.choices, self._buzzers, self._votes = card.choices, {}, {}
            asked.players.update(self._players if card.reading or self._setup.everyone_plays else ())
        elif card and card.answer and self._shown:
            self._set_over(True)
            began, asked = self._shown[-1]
            if event.outcome and self._called_at > began:
                asked.calls |= {person: asked.judged(guess) for person, guess in calls.items()}
        elif event.cue and event.cue.is_result:
            self._set_over(True)

    def _set_over(self, is_over: bool) -> None:
        if self._shown and self._position < self._aired:
            self._shown[-1][1].is_over = is_over

    def _on_the_card(self, card: QuestionCard) -> Asked | None:
        """The question with its text, or else the face that is being uncovered between questions."""
        face = None
        for asked in reversed(self.supplied.values()):
            if isinstance(asked.entry, Portrait):
                face = face or asked
            elif card.text.endswith(asked.entry.text):
                return asked
        return face
