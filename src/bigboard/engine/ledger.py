"""All the money of an episode, in whole dollars."""

from collections.abc import Iterable
from contextvars import ContextVar

from msgspec import Struct

from bigboard.engine.seats import Seat

CURRENCY = ContextVar("currency", default="$")
"""The sign of the episode in hand. Whoever runs a script or words its prompts sets it."""


class Payment(Struct, frozen=True, gc=False):
    seat: Seat
    amount: int
    reason: str


class Ledger:
    """Payments only ever go in: money is taken back by a payment of the opposite sign."""

    def __init__(self, payments: Iterable[Payment] = ()) -> None:
        self.payments: list[Payment] = []
        self._totals: dict[Seat, int] = {}
        for payment in payments:
            self.enter(payment)

    def enter(self, payment: Payment) -> None:
        self.payments.append(payment)
        self._totals[payment.seat] = self._totals.get(payment.seat, 0) + payment.amount

    def total(self, seat: Seat) -> int:
        return self._totals.get(seat, 0)

    @property
    def paid(self) -> int:
        return sum(self._totals.values())


def dollars(amount: int) -> str:
    return f"-{CURRENCY.get()}{-amount:,}" if amount < 0 else f"{CURRENCY.get()}{amount:,}"


def signed(gain: int) -> str:
    """A win or a loss, or nothing if there was neither."""
    return "+" * (gain > 0) + dollars(gain) if gain else ""


class in_currency:  # noqa: N801 (a class: simulation enters it often, and @contextmanager is slow)
    def __init__(self, sign: str) -> None:
        self._sign = sign

    def __enter__(self) -> None:
        self._outside = CURRENCY.set(self._sign)

    def __exit__(self, *_: object) -> None:
        CURRENCY.reset(self._outside)
