"""What still stands of a room's entries, once the host's undos are allowed for."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import msgspec

from bigboard.engine.episode import is_over
from bigboard.engine.labels import has_name, part_of
from bigboard.engine.replay import LoggedReply
from bigboard.engine.reply_forms import Spoken
from bigboard.engine.seats import Seat
from bigboard.questions.picking.requests import VERDICT, Verdict
from bigboard.studio.model.log import Buzzed, Called, Corrected, Entry, Lapsed, Moved, Retaken, Undone, Voted
from bigboard.studio.model.record import Status


class Supply(NamedTuple):
    entry: int
    """When it first came in. An overruled verdict keeps its place."""
    value: Any


def as_a_reply(move: Moved | Lapsed, after: int = 0) -> LoggedReply:
    if isinstance(move, Lapsed):
        return LoggedReply(after, move.prompt)
    reply = move.reply if move.spoken is None else Spoken(move.spoken)
    return LoggedReply(after, move.prompt, move.seat, reply, move.heard)


class EffectiveLog:
    def __init__(self) -> None:
        self.moves: dict[int, Moved | Lapsed | Buzzed] = {}
        """By the number of their entry."""
        self.corrections: list[int] = []
        """The entries of those that have not been undone."""
        self.supplies: dict[str, Supply] = {}
        self.events_before = [0]
        """How many events came before each entry. The last item is the total so far."""
        self.undos = 0
        self.status: Status = "lobby"
        """As logged, which may be ahead of the stage."""
        self.guesses = Counter[Seat]()
        """How often each person has called or voted since the last event."""
        self._game: str | None = None
        self._verdicts: dict[str, Verdict] = {}

    def note(self, entry: Entry) -> None:
        number = len(self.events_before) - 1
        self.events_before.append(self.events_before[-1] + len(entry.events))
        if entry.events:
            self.status = "finished" if is_over(entry.events) else "playing"
            self.guesses.clear()
        match entry.input:
            case Called(person) | Voted(person):
                self.guesses[person] += 1
            case Moved() | Lapsed() | Buzzed() as move:
                self.moves[number], self._game = move, part_of(move.prompt)
            case Corrected(undoes=None):
                self.corrections.append(number)
            case Corrected(undoes=int(undone)):
                self.corrections.remove(undone)
            case Retaken():
                self._game = None
            case Undone(first, forgotten):
                self.moves = {earlier: move for earlier, move in self.moves.items() if earlier < first}
                self.supplies = {label: one for label, one in self.supplies.items() if label not in forgotten}
                self._verdicts = {
                    label: one for label, one in self._verdicts.items() if label in self.supplies
                }
                self.undos += 1
        for label, value in entry.supplied.items():
            self.supplies[label] = Supply(self.supplies.get(label, (number,))[0], value)
            if has_name(label, VERDICT):
                self._verdicts[label] = msgspec.convert(value, Verdict)

    def is_current(self, label: str) -> bool:
        """A game is the current one until somebody moves in the next."""
        return part_of(label) == self._game

    def replies(self, before: int | None = None) -> Iterator[LoggedReply]:
        for number, move in self.moves.items():
            if not isinstance(move, Buzzed) and (before is None or number < before):
                yield as_a_reply(move, self.events_before[number])

    def events_before_last_move(self, person: Seat | None) -> int:
        moves = ((number, move) for number, move in self.moves.items() if isinstance(move, Moved))
        own = (number for number, move in moves if (move.seat, move.by) == (person, "person"))
        return self.events_before[max(own, default=0)]

    def buzzes(self, prompt: str) -> dict[int, Buzzed]:
        return {
            n: move for n, move in self.moves.items() if isinstance(move, Buzzed) and move.prompt == prompt
        }

    def verdict(self, label: str) -> Verdict:
        return self._verdicts[label]

    def verdicts(self) -> Iterator[tuple[str, Verdict]]:
        """Those of the current game, latest first."""
        return takewhile(lambda one: self.is_current(one[0]), reversed(self._verdicts.items()))

    def undoing(self, entry: int) -> Undone:
        """Cancel a move, the buzzes that led to it, and all that came after."""
        move = self.moves[entry]
        first = min(self.buzzes(move.prompt), default=entry)
        return Undone(first, tuple(label for label, one in self.supplies.items() if one.entry >= first))

    def going_back_to(self, label: str) -> Undone:
        """Cancel all that came after a supply. Verdicts given with it, on the same question, stand."""
        labels, entry = list(self.supplies), self.supplies[label].entry
        later, verdicts = labels[labels.index(label) + 1 :], self._verdicts

        def stands(other: str) -> bool:
            is_alike = label in verdicts and verdicts[other].question == verdicts[label].question
            return is_alike and self.supplies[other].entry == entry

        standing = set(takewhile(stands, (one for one in later if one in verdicts)))
        return Undone(entry + 1, tuple(one for one in later if one not in standing))
