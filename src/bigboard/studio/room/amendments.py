"""What the host can put right: a move, a verdict, a question or the money."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from bigboard.engine import amendments
from bigboard.engine.elements import QuestionCard
from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.events import Event, as_stored
from bigboard.engine.labels import has_name
from bigboard.engine.ledger import Payment, dollars, in_currency
from bigboard.engine.replay import AmendmentPoint
from bigboard.engine.seats import HOST, Seat, as_plain_text, mention
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.picking.requests import ListedQuestionWanted, QuestionWanted, Verdict
from bigboard.studio.model.log import Buzzed, Corrected, Heard, Lapsed, Moved, Undone
from bigboard.studio.model.record import Record
from bigboard.studio.room.effective_log import EffectiveLog
from bigboard.studio.room.roster import Roster
from bigboard.studio.room.script_runner import ScriptRunner, StepResult
from bigboard.studio.room.stage import Stage

_TOO_LATE = "It is in an earlier game, or has been undone. Correct the money instead."

Amendment = tuple[Undone | Corrected | Heard, StepResult]
"""An input and what it caused, for the room to log."""


@dataclass
class Amendments:
    _record: Record
    _roster: Roster
    _stage: Stage
    _script: ScriptRunner
    _log: EffectiveLog

    @property
    def _is_possible(self) -> bool:
        """Once the last event is stored, the season has moved on and the seed is out."""
        return self._log.status == "playing"

    def undoable(self) -> Iterator[tuple[int, Moved | Lapsed]]:
        """The current game's moves, latest first. A bot or an order would only make its own again."""
        for entry, move in reversed(self._log.moves.items()):
            if not (self._is_possible and self._log.is_current(move.prompt)):
                return
            if isinstance(move, Lapsed) or not (isinstance(move, Buzzed) or move.by in ("bot", "orders")):
                yield entry, move

    def corrections(self) -> dict[int, Payment]:
        """Those that can be undone, by their entry."""
        standing = self._log.corrections if self._is_possible else ()
        return {entry: self._record.entries[entry].events[0].money[0] for entry in standing}

    def verdicts(self) -> Iterator[tuple[str, Verdict]]:
        """Those that can be overruled, latest first. One that has yet to air is still a secret."""
        log, ruled_at = self._log, self._stage.ruled_at
        for label, verdict in log.verdicts() if ruled_at >= 0 and self._is_possible else ():
            if ruled_at >= log.events_before[log.supplies[label].entry]:
                yield label, verdict

    def question(self) -> str | None:
        """The label of the question on the stage, while it can be thrown out."""
        prompt, supplies = self._script.prompt, self._log.supplies
        label = next((one for one in reversed(supplies) if has_name(one, QuestionWanted.name)), None)
        if (
            not (prompt and prompt.answer_key and label)
            or len(self._stage.aired) < self._log.events_before[-1]
        ):
            return None
        supplied = supplies[label].value
        return (
            label
            if supplied and msgspec.convert(supplied, Question).id == prompt.answer_key.question
            else None
        )

    def warning(self, first: int) -> str:
        """What cancelling the entries from this one on would hide again, though it has been seen."""
        since, standing = self._log.events_before[first], amendments.effective_events(self._record.events)
        events = [event for position, event in standing.items() if position >= since]
        if any(event.reveal for event in events):
            return "Everyone has seen what was drawn after this, and it will be drawn the same way again."
        return "Everyone has seen the answer." if any(card.answer for card in _questions(events)) else ""

    def undo(self, entry: int) -> Amendment:
        if paid := self.corrections().get(entry):
            line = f"The host takes back the correction to {mention(paid.seat)}'s money."
            return Corrected(entry), self._script.remark(line, Payment(paid.seat, -paid.amount, paid.reason))
        if (move := dict(self.undoable()).get(entry)) is None:
            raise WrongTime(f"That move cannot be undone. {_TOO_LATE}")
        whose = f"{mention(move.seat)}'s move" if isinstance(move, Moved) and move.seat != HOST else "that"
        undone = self._log.undoing(entry)
        return self._amend(undone, undone.first, None, f"The host takes back {whose}.", {})

    def overrule(self, label: str, right: bool) -> Amendment:
        if (verdict := dict(self.verdicts()).get(label)) is None:
            raise WrongTime(f"That answer cannot be ruled on again. {_TOO_LATE}")
        if verdict.right == right:
            raise WrongTime(f"That answer already stands as {'right' if right else 'wrong'}.")
        undone = self._log.going_back_to(label)
        line = f"Overruled! {mention(verdict.seat)}'s answer is {'allowed' if right else 'not allowed'}."
        ruling = {label: as_stored(msgspec.structs.replace(verdict, right=right))}
        return self._amend(undone, undone.first - 1, label, line, ruling)

    def uphold(self, verdict: Verdict) -> Amendment:
        return Heard(), self._script.remark(f"Sorry, {mention(verdict.seat)}. The ruling stands.")

    def throw_out(self, label: str) -> Amendment:
        if label != self.question():
            raise WrongTime("That question is no longer being asked. Undo its answer first.")
        undone = self._log.going_back_to(label)
        if has_name(label, ListedQuestionWanted.name):  # it has no spare
            return self._amend(undone, undone.first - 1, label, "That question is thrown out.", {label: None})
        undone = Undone(undone.first, (label, *undone.forgotten))
        return self._amend(
            undone, undone.first - 1, label, "That question is thrown out. Here is another.", {}
        )

    def correct(self, seat: Seat, amount: int, reason: str) -> Amendment:
        if not self._is_possible:
            raise WrongTime("Money can be corrected only while the show is playing.")
        if seat not in self._roster.cast.seats:
            raise BadInput(f"There is no seat {seat}. The view's `seats` lists them.")
        if not amount:
            raise BadInput("Give the amount to add, or a negative one to take away.")
        with in_currency(self._record.setup.currency):
            verb, sum_ = "gives" if amount > 0 else "docks", dollars(abs(amount))
        reason = self._record.add_note(words) if (words := as_plain_text(reason)) else "a correction"
        line = f"The host {verb} {mention(seat)} {sum_}: {reason}."
        return Corrected(), self._script.remark(line, Payment(seat, amount, reason))

    def _amend(
        self, undone: Undone, entry: int, label: str | None, line: str, rulings: dict[str, Any]
    ) -> Amendment:
        cut = AmendmentPoint(self._log.events_before[entry], label, line)
        return undone, self._script.amend(undone, cut, rulings)


def _questions(events: Iterable[Event]) -> Iterator[QuestionCard]:
    return (one for event in events for one in event.elements.values() if isinstance(one, QuestionCard))
