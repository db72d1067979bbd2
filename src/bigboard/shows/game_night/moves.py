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
        return WORDS[self].side


class Words(NamedTuple):
    side: str
    one: str
    many: str


WORDS = {
    Move.IN: Words("In", "goes in", "go in"),
    Move.OUT: Words("Out", "sits out", "sit out"),
    Move.STAY: Words("Staying", "stays", "stay"),
    Move.BANK: Words("Banking", "banks", "bank"),
    Move.ROLL: Words("Rolling", "rolls", "roll"),
    Move.HIDDEN: Words("Hidden card", "picks hidden", "pick hidden"),
    Move.TOP: Words("Top card", "picks top", "pick top"),
    Move.NEITHER: Words("No card", "passes", "pass"),
    Move.KEEP: Words("Keeping it", "keeps it", "keep it"),
    Move.GIVE: Words("To the House", "gives it away", "give it away"),
    Move.FREEZE: Words("Frozen", "freezes", "freeze"),
    Move.GO: Words("Going on", "goes on", "go on"),
    Move.STOP: Words("Stopping", "stops", "stop"),
}

CAUTIOUS = (Move.OUT, Move.BANK, Move.NEITHER, Move.FREEZE, Move.STOP)
DARING = (Move.IN, Move.STAY, Move.ROLL, Move.HIDDEN, Move.TOP, Move.GO)
CALLS = (Move.CALL_GOOD, Move.CALL_BAD)
