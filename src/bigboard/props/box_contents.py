"""What boxes hide, when it is neither a card nor dice."""

from enum import StrEnum

from bigboard.engine.elements import Token
from bigboard.props.boxes import Board

LETTERS = "POWERBALL"


class Hidden(StrEnum):
    """The values are ids, which stored logs hold."""

    RED_BALL = "red ball"
    WHITE_BALL = "white ball"
    NOTHING = "empty"
    DOLLAR_SIGN = "dollar sign"
    X = "X"

    @property
    def face(self) -> Token:
        return Token(self.value, _SIGNS[self])


_SIGNS = {
    Hidden.RED_BALL: "●",
    Hidden.WHITE_BALL: "○",
    Hidden.NOTHING: "–",
    Hidden.DOLLAR_SIGN: "$",
    Hidden.X: "X",
}


def letter_board(size: int) -> Board[Hidden]:
    """For dollar signs and Xs. A board of another size than the word's is numbered."""
    return Board(size, "letter", LETTERS if size == len(LETTERS) else ())
