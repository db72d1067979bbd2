"""Putting things right: undo, overruling, another question, and corrections to the money."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from bigboard.engine import amendments
from bigboard.engine.elements import QuestionCard
from bigboard.engine.errors import BadInput, WrongTime
from bigboard.engine.events import Event, as_stored
from bigboard.engine.ledger import Payment, dollars, in_currency
from bigboard.engine.replay import Cut
from bigboard.engine.seats import HOST, Seat, as_plain_text, mention
from bigboard.questions.packs.content import Question
from bigboard.questions.picking.requests import QuestionWanted, Verdict
from bigboard.studio.model.record import Buzzed, Corrected, Lapsed, Moved, Undone
from bigboard.studio.room.effective_log import is_a

if TYPE_CHECKING:
    from bigboard.studio.room.room import Room

_TOO_LATE = "It is in an earlier game, or has been undone. Correct the money instead."


class Amending:
    def __init__(self, room: "Room") -> None:
        self._room = room

    @property
    def is_possible(self) -> bool:
        """Once the last event is stored, the season has moved on and the seed is out."""
        return self._room.record.status == "playing"

    def undoable(self) -> Iterator[tuple[int, Moved | Lapsed]]:
        """The current game's moves, latest first. A bot or an order would only make its own again."""
        hindsight = self._room.hindsight
        for entry, move in reversed(hindsight.moves.items()):
            if not (self.is_possible and hindsight.is_current(move.prompt)):
                return
            if isinstance(move, Lapsed) or (
                not isinstance(move, Buzzed) and move.by not in ("bot", "orders")
            ):
                yield entry, move

    def verdicts(self) -> Iterator[tuple[str, Verdict]]:
        """Those that can be overruled, latest first. One that has yet to air is still a secret."""
        hindsight, ruled_at = self._room.hindsight, self._room.broadcast.ruled_at
        for label, verdict in hindsight.verdicts() if ruled_at >= 0 and self.is_possible else ():
            if ruled_at >= hindsight.events_before[hindsight.supplies[label].entry]:
                yield label, verdict

    def question(self) -> str | None:
        """The label of the question on the stage, while it can be thrown out."""
        room, supplies = self._room, self._room.hindsight.supplies
        answer_key = room.production.prompt and room.production.prompt.answer_key
        label = next((one for one in reversed(supplies) if is_a(QuestionWanted.name, one)), None)
        if not (answer_key and label) or room.broadcast.is_behind:
            return None
        return label if msgspec.convert(supplies[label].value, Question).id == answer_key.question else None

    def warning(self, first: int) -> str:
        """What cancelling the entries from this one on would hide again, though it has been seen."""
        since = self._room.hindsight.events_before[first]
        cancelled = amendments.standing(self._room.record.events)
        events = [event for position, event in cancelled.items() if position >= since]
        if any(event.reveal for event in events):
            return "Everyone has seen what was drawn after this, and it will be drawn the same way again."
        return "Everyone has seen the answer." if any(card.answer for card in _questions(events)) else ""

    def undo(self, entry: int, now: float) -> None:
        if (move := dict(self.undoable()).get(entry)) is None:
            raise WrongTime(f"That move cannot be undone. {_TOO_LATE}")
        whose = f"{mention(move.seat)}'s move" if isinstance(move, Moved) and move.seat != HOST else "that"
        undone = self._room.hindsight.undoing(entry)
        self._amend(undone, undone.first, None, f"The host takes back {whose}.", {}, now)

    def overrule(self, label: str, right: bool, now: float) -> None:
        if (verdict := dict(self.verdicts()).get(label)) is None:
            raise WrongTime(f"That answer cannot be ruled on again. {_TOO_LATE}")
        if verdict.right == right:
            raise WrongTime(f"That answer already stands as {'right' if right else 'wrong'}.")
        undone = self._room.hindsight.going_back_to(label)
        line = f"Overruled! {mention(verdict.seat)}'s answer is {'allowed' if right else 'not allowed'}."
        ruling = {label: as_stored(msgspec.structs.replace(verdict, right=right))}
        self._amend(undone, undone.first - 1, label, line, ruling, now)

    def skip_the_question(self, label: str, now: float) -> None:
        if label != self.question():
            raise WrongTime("That question is no longer being asked. Undo its answer first.")
        undone = self._room.hindsight.going_back_to(label)
        undone = Undone(undone.first, (label, *undone.forgotten))
        self._amend(undone, undone.first - 1, label, "That question is thrown out. Here is another.", {}, now)

    def correct(self, seat: Seat, amount: int, reason: str, now: float) -> None:
        room, reason = self._room, as_plain_text(reason) or "a correction"
        if not self.is_possible:
            raise WrongTime("Money can be corrected only while the show is playing.")
        if seat not in room.roster.cast.seats:
            raise BadInput(f"There is no seat {seat}. The view's `seats` lists them.")
        if not amount:
            raise BadInput("Give the amount to add, or a negative one to take away.")
        with in_currency(room.record.setup.currency):
            verb, sum_ = "gives" if amount > 0 else "docks", dollars(abs(amount))
        line = f"The host {verb} {mention(seat)} {sum_}: {reason}."
        room.enter(Corrected(), now, room.production.remark(line, Payment(seat, amount, reason)))

    def _amend(
        self, undone: Undone, entry: int, label: str | None, line: str, rulings: dict[str, Any], now: float
    ) -> None:
        room = self._room
        cut = Cut(room.hindsight.events_before[entry], label, line)
        room.enter(undone, now, room.production.amend(room.roster.cast, undone, cut, rulings))


def _questions(events: Iterable[Event]) -> Iterator[QuestionCard]:
    return (one for event in events for one in event.elements.values() if isinstance(one, QuestionCard))
