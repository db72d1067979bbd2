"""What still stands of a room's entries, once the host's undos are allowed for."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import msgspec

from bigboard.engine.forms import Spoken
from bigboard.engine.replay import Replied
from bigboard.engine.table import part_of
from bigboard.questions.picking.requests import VERDICT, Verdict
from bigboard.studio.model.record import Buzzed, Entry, Lapsed, Moved, Retaken, Undone


class Supply(NamedTuple):
    entry: int
    """When it first came in. An overruled verdict keeps its place."""
    value: Any


def as_a_reply(move: Moved | Lapsed, after: int = 0) -> Replied:
    if isinstance(move, Lapsed):
        return Replied(after, move.prompt)
    reply = move.reply if move.spoken is None else Spoken(move.spoken)
    return Replied(after, move.prompt, move.seat, reply, move.heard)


def is_a(name: str, label: str) -> bool:
    return f"-{name}-" in label


class EffectiveLog:
    def __init__(self) -> None:
        self.moves: dict[int, Moved | Lapsed | Buzzed] = {}
        """By the number of their entry."""
        self.supplies: dict[str, Supply] = {}
        self.events_before = [0]
        """For each entry, and for the next."""
        self.undos = 0
        self._game: str | None = None
        self._verdicts: dict[str, Verdict] = {}

    def note(self, entry: Entry) -> None:
        number = len(self.events_before) - 1
        self.events_before.append(self.events_before[-1] + len(entry.events))
        match entry.input:
            case Moved() | Lapsed() | Buzzed() as move:
                self.moves[number], self._game = move, part_of(move.prompt)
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
            if is_a(VERDICT, label):
                self._verdicts[label] = msgspec.convert(value, Verdict)

    def is_current(self, label: str) -> bool:
        """A game is the current one until somebody moves in the next."""
        return part_of(label) == self._game

    def replies(self, before: int | None = None) -> Iterator[Replied]:
        for number, move in self.moves.items():
            if not isinstance(move, Buzzed) and (before is None or number < before):
                yield as_a_reply(move, self.events_before[number])

    def buzzes(self, prompt: str) -> list[Buzzed]:
        return list(self.numbered_buzzes(prompt).values())

    def numbered_buzzes(self, prompt: str) -> dict[int, Buzzed]:
        return {
            n: move for n, move in self.moves.items() if isinstance(move, Buzzed) and move.prompt == prompt
        }

    def verdicts(self) -> Iterator[tuple[str, Verdict]]:
        """Those of the current game, latest first."""
        return takewhile(lambda one: self.is_current(one[0]), reversed(self._verdicts.items()))

    def undoing(self, entry: int) -> Undone:
        """Cancel a move, the buzzes that led to it, and all that came after."""
        move = self.moves[entry]
        first = min(self.numbered_buzzes(move.prompt), default=entry)
        return Undone(first, tuple(label for label, one in self.supplies.items() if one.entry >= first))

    def going_back_to(self, label: str) -> Undone:
        """Cancel all that came after a supply. Verdicts on answers that came in together stand."""
        labels, entry = list(self.supplies), self.supplies[label].entry
        later = labels[labels.index(label) + 1 :]
        forgotten = (one for one in later if self.supplies[one].entry > entry or not is_a(VERDICT, one))
        return Undone(entry + 1, tuple(forgotten))
