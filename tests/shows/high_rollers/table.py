"""High Rollers with loaded dice."""

from bigboard.props.prizes import Prize
from tests.kit.take import Stacked, Stock, Take


def loaded(rolls):
    """Rolls are written as their dice: "45 66" is a 9 and then a double 6."""
    return tuple([int(pips)] for pips in rolls.replace(" ", ""))


class Match(Take):
    def __init__(self, rolls="", name="high-rollers-game", edition="1978", draws=None, **how):
        super().__init__(name, Stacked(die=loaded(rolls), **draws or {}), edition=edition, **how)

    def rolls(self, seat, *then):
        """The seat takes a toss-up, rolls, and replies with whatever follows."""
        return self.buzz(seat).play("roll", *then)

    @property
    def lit(self):
        board = self.element("board")
        boxes = (
            board.boxes if hasattr(board, "boxes") else [box for one in board.columns for box in one.boxes]
        )
        return sorted(box.number for box in boxes if not box.dark)

    @property
    def columns(self):
        return [[prize.name for prize in column.prizes] for column in self.element("board").columns]


def named_prizes(names, value=1000):
    """One prize for each request, named by a letter."""
    return Stock(prizes=[[Prize(name, value)] for name in names])


# With the numbers in order, the columns are 1-2-3, 4-5-6 and 7-8-9.
CLEARING = "45 35 34 56 46"
CLEARED = ["9", "8", "7", "5+6", "1+2+3+4"]
