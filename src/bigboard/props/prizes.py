"""Prizes. The ledger counts each at its value."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct

from bigboard.engine.elements import PrizeFace
from bigboard.engine.ledger import dollars
from bigboard.engine.seats import Seat
from bigboard.engine.table import Table

Kind = Literal["item", "trip", "boat", "car", "cash"]
Drawing = Literal[
    "appliance", "arcade", "art", "beach", "bed", "bicycle", "camera", "camping", "canoe", "city", "clock",
    "clothes", "cruise", "fitness", "food", "furniture", "gadget", "garden", "guitar", "house", "jewellery",
    "kitchen", "mountains", "music", "palace", "pastime", "piano", "pickup", "pool", "safari", "sailboat",
    "scooter", "sport", "sweets", "telescope", "television", "tools", "toy", "van",
]  # fmt: skip


class Prize(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    value: Annotated[int, Meta(ge=0, le=10**15)]
    kind: Kind = "item"
    line: Annotated[str, Meta(max_length=200)] = ""
    make: str = ""
    drawing: Drawing | None = None
    """With none, the stage draws its kind."""

    def __str__(self) -> str:
        """Its id in a draw. Cash goes by its amount, so that its name can be reworded."""
        return f"{dollars(self.value)} cash" if self.kind == "cash" else self.name

    @property
    def face(self) -> PrizeFace:
        return PrizeFace(self.name, self.value, self.kind, self.drawing or UNSET)


def cash(amount: int) -> Prize:
    return Prize(f"{dollars(amount)} cash", amount, "cash")


@dataclass(frozen=True)
class RareCar:
    """One time in so many, a car worth from `least` to `most` comes in place of a single prize."""

    one_in: int
    least: int
    most: int


@dataclass(frozen=True)
class PrizesWanted:
    """Different prizes, each worth from `least` to `most`."""

    count: int
    least: int
    most: int
    kinds: tuple[Kind, ...] = ("item", "trip", "boat")
    one_make: bool = False
    besides: tuple[str, ...] = ()
    """The names of prizes that are already on the stage."""
    rare_car: RareCar | None = None

    name = "prizes"
    answer_type = list[Prize]


def fetch_prizes(table: Table[Any], count: int, band: tuple[int, int], **wanted: Any) -> list[Prize]:
    return table.fetch(PrizesWanted(count, *band, **wanted)).value


def fetch_prize(table: Table[Any], band: tuple[int, int], **wanted: Any) -> Prize:
    return fetch_prizes(table, 1, band, **wanted)[0]


def pay_prizes(table: Table[Any], seat: Seat, *won: Prize) -> int:
    """Pay the prizes, and return what they come to."""
    for one in won:
        table.pay(seat, one.value, one.name)
    return value_of(*won)


def value_of(*prizes: Prize) -> int:
    return sum(one.value for one in prizes)
