"""Each seat's plan, as it stands, and the moves that it makes."""

from collections.abc import Callable, Mapping
from typing import Any

from bigboard.engine import standing_orders
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.plans import Step
from bigboard.engine.prompts import Prompt
from bigboard.engine.seats import HOST, Seat
from bigboard.engine.show import Show
from bigboard.studio.model import log


class SeatPlans:
    def __init__(self, show: Callable[[], Show[Any]]) -> None:
        self._show = show
        self.steps: dict[Seat, tuple[Step, ...]] = {}
        self._before: list[tuple[log.AnyInput, dict[Seat, tuple[Step, ...]]]] = []
        """For each entry: its input, and the plans as they were."""

    def note(self, entry: log.Entry) -> None:
        self._before.append((entry.input, self.steps))
        match entry.input:
            case log.Planned(seat, steps):
                self.steps = self.steps | {seat: steps}
            case log.Moved(seat, step=used) if seat != HOST:
                self.steps = {one: self._left(one, seat, used) for one in self.steps}
            case log.Undone(first):
                move, self.steps = self._before[first]
                if isinstance(move, log.Moved) and not entry.supplied:  # an undo, and not a new ruling
                    self.steps = self.steps | {move.seat: ()}  # or it would make the same move again
        if any(event.game for event in entry.events):
            self.steps = {seat: self._after_a_game(steps) for seat, steps in self.steps.items()}

    def in_words(self, seat: Seat) -> list[str]:
        return [self._show().plans.in_words(step) for step in self.steps.get(seat, ())]

    def move(
        self, prompt: Prompt, seat: Seat, orders: Mapping[str, int], bots: BotPlayer
    ) -> log.Moved | None:
        """The move that a seat's plan or its standing orders make. Where they differ, the plan counts."""
        show, steps = self._show(), self.steps.get(seat, ())
        limits = {one.word: int(one.value or 1) for one in steps if not show.plans[one.word].prompts}
        left = standing_orders.allowed(limits, show.orders, prompt, seat)
        if left is not None and len(left) == 1 and left != standing_orders.allowed({}, (), prompt, seat):
            return log.Moved(seat, prompt.id, str(left[0]), "plan")
        for number, step in enumerate(steps):
            if (reply := show.plans[step.word].reply_to(prompt, seat, step.value, left)) is not None:
                return log.Moved(seat, prompt.id, reply, "plan", step=number)
        reply = standing_orders.follow({**orders, **limits}, show.orders, prompt, seat, bots)
        return None if reply is None else log.Moved(seat, prompt.id, reply, "orders")

    def _after_a_game(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            one for one in steps if self._show().plans[one.word].lasts == "episode" and not one.always
        )

    def _left(self, seat: Seat, mover: Seat, used: int | None) -> tuple[Step, ...]:
        def stays(number: int, step: Step) -> bool:
            lapses = number == used if seat == mover else self._show().plans[step.word].lasts == "turn"
            return step.always or not lapses

        return tuple(step for number, step in enumerate(self.steps[seat]) if stays(number, step))
