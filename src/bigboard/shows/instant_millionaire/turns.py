"""Who has control, and who has how many strikes."""

from collections.abc import Sequence

from bigboard.kit import Seat


class Turns:
    def __init__(self, order: Sequence[Seat], strike_limit: int) -> None:
        self.order = tuple(order)
        self.still_in = list(order)
        self.current = order[0]
        self.strikes = dict.fromkeys(order, 0)
        self.may_pass = False
        self._limit = strike_limit
        self._after = dict(zip(order, (*order[1:], order[0]), strict=True))

    @property
    def next_up(self) -> Seat:
        return self._after[self.current]

    @property
    def on_last_strike(self) -> bool:
        return self.strikes[self.current] == self._limit - 1

    def succeed(self) -> None:
        self.may_pass = True

    def strike(self) -> None:
        if self.on_last_strike:
            self.still_in.remove(out := self.current)
            self._after = {
                seat: self.next_up if after == out else after for seat, after in self._after.items()
            }
        self.strikes[self.current] += 1

    def pass_control(self) -> None:
        self.current = self._after[self.current]
        self.may_pass = False
