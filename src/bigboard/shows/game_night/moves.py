"""What people can choose, and how the stage and the host put it."""

from enum import StrEnum
from typing import NamedTuple


class Move(StrEnum):
    """The values are replies, which stored logs hold."""

    IN = "in"
    OUT = "out"
    STAY = "stay"
    BANK = "bank"
    ROLL = "roll"
    HIDDEN = "hidden"
    TOP = "top"
    NEITHER = "neither"
    KEEP = "keep"
    GIVE = "give"
    FREEZE = "freeze"
    GO = "go"
    STOP = "stop"
    CALL_GOOD = "good"
    CALL_BAD = "bad"

    @property
    def side(self) -> str:
        return _WORDS[self].side

    def done_by(self, count: int) -> str:
        return _WORDS[self].one if count == 1 else _WORDS[self].many


class _Words(NamedTuple):
    side: str
    one: str
    many: str


_WORDS = {
    Move.IN: _Words("In", "goes in", "go in"),
    Move.OUT: _Words("Out", "sits out", "sit out"),
    Move.STAY: _Words("Staying", "stays", "stay"),
    Move.BANK: _Words("Banking", "banks", "bank"),
    Move.ROLL: _Words("Rolling", "rolls", "roll"),
    Move.HIDDEN: _Words("Hidden card", "wants the hidden card", "want the hidden card"),
    Move.TOP: _Words("Top card", "wants the top card", "want the top card"),
    Move.NEITHER: _Words("No card", "takes neither", "take neither"),
    Move.KEEP: _Words("Keeping it", "keeps it", "keep it"),
    Move.GIVE: _Words("To the House", "gives it away", "give it away"),
    Move.FREEZE: _Words("Frozen", "freezes", "freeze"),
    Move.GO: _Words("Going on", "goes on", "go on"),
    Move.STOP: _Words("Stopping", "stops", "stop"),
    Move.CALL_GOOD: _Words("Calling good", "calls it good", "call it good"),
    Move.CALL_BAD: _Words("Calling bad", "calls it bad", "call it bad"),
}

CAUTIOUS = (Move.OUT, Move.BANK, Move.NEITHER, Move.FREEZE, Move.STOP)
DARING = (Move.IN, Move.STAY, Move.ROLL, Move.HIDDEN, Move.TOP, Move.GO)
CALLS = (Move.CALL_GOOD, Move.CALL_BAD)
