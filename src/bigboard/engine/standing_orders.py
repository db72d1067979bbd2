"""Standing orders: small choices that are made for someone, so that a show by post does not wait a day."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.prompt_schemas import OrderView
from bigboard.engine.prompts import Prompt
from bigboard.engine.reply_forms import Choice, Reply
from bigboard.engine.seats import Seat


@dataclass(frozen=True)
class Order:
    id: str
    label: str
    """With `{}` where its number goes, if it has one."""
    numbers: range = range(1, 2)
    allows: Callable[[Any, Seat, int, Sequence[Any]], Sequence[Any]] = lambda state, seat, number, values: (
        values
    )
    """Which of a choice's values are left, given the game's public state and the order's number."""

    def describe(self) -> OrderView:
        return {"id": self.id, "label": self.label, "min": self.numbers[0], "max": self.numbers[-1]}


PICK_FOR_ME = Order("pick-for-me", "Pick for me when it is pure luck: boxes, cuts and buzz codes")
PLAY_FOR_ME = Order("play-for-me", "Make every choice for me. I will still answer the questions")


def checked(given: Mapping[str, int], orders: Sequence[Order]) -> dict[str, int]:
    known = {order.id: order for order in orders}
    for name, number in given.items():
        if name not in known:
            raise unknown("standing order", name, known)
        if number not in (numbers := known[name].numbers):
            takes = f"a number from {numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else "no number but 1"
            raise BadInput(f"The order {name} takes {takes}.")
    return dict(given)


def allowed(
    given: Mapping[str, int], orders: Sequence[Order], prompt: Prompt, seat: Seat
) -> Sequence[Any] | None:
    """Those of a choice's values that a seat's orders leave. None, if it is not a choice."""
    if not isinstance(form := prompt.form_for(seat), Choice):
        return None
    values = form.values
    for order in orders:
        values = order.allows(prompt.state, seat, given[order.id], values) if order.id in given else values
    return values


def follow(
    given: Mapping[str, int], orders: Sequence[Order], prompt: Prompt, seat: Seat, bots: BotPlayer
) -> Reply | None:
    """The reply that a seat's orders make, if they settle it. A choice of one needs no order."""
    if prompt.answer_key:
        return None
    form = prompt.form_for(seat)
    if isinstance(form, Choice) and (values := allowed(given, orders, prompt, seat)):
        if len(values) == 1 or (PICK_FOR_ME.id in given and all(value in form.alike for value in values)):
            return str(bots.random.choice(values))
        prompt = replace(prompt, form=replace(form, values=values), own={})
    if PICK_FOR_ME.id in given and prompt.trivial:
        return form.any_reply(bots.random)
    if PLAY_FOR_ME.id not in given:
        return None
    try:
        prompt.check(seat, reply := bots.reply(prompt, seat))
    except BadInput:  # the bot wants what another order rules out
        return prompt.form.any_reply(bots.random)
    return reply
