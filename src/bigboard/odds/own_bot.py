"""A bot of one's own. It sees what a phone sees, in shapes that will not change."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from bigboard.engine.events import as_stored
from bigboard.engine.prompts import Bot, Prompt
from bigboard.engine.reply_forms import Reply
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.solver_interface import Goal, Worth
from bigboard.engine.table import Table
from bigboard.odds import coach


class Turn:
    """What a bot is asked."""

    def __init__(self, bot: "OwnBot", prompt: Prompt, seat: Seat, random: Random) -> None:
        self.seat, self.random = int(seat), random
        self._bot, self._prompt = bot, prompt

    @property
    def prompt(self) -> dict[str, Any]:
        """As in a view: `text`, and `kind` with its `options`, or its `min` and `max`."""
        described: dict[str, Any] = as_stored(self._prompt.describe(Seat(self.seat)))
        return described

    @property
    def options(self) -> list[str]:
        return [str(value) for value in getattr(self._prompt.form_for(Seat(self.seat)), "values", ())]

    @property
    def board(self) -> dict[str, Any]:
        """As a view's `scene.elements`."""
        state: Any = self._prompt.state
        elements: dict[str, Any] = as_stored(state.picture(self._bot.table).elements)
        return elements

    @property
    def odds(self) -> dict[str, Worth]:
        """The coach's `win` and `prize` for each reply. Empty when there is nothing to choose between."""
        appraisal = coach.appraise(self._bot.programme, self._prompt, Seat(self.seat), self._bot.goal)
        return dict(appraisal.replies) if appraisal else {}


Decide = Callable[[Turn], Reply | None]


@dataclass
class OwnBot:
    decide: Decide
    programme: Programme
    goal: Goal
    table: Table[Any] | None = None

    def __post_init__(self) -> None:
        self._fallback: Bot = self.programme.bot("perfect", self.goal)

    def __call__(self, prompt: Prompt, seat: Seat, random: Random) -> Reply:
        reply = self.decide(Turn(self, prompt, seat, random))
        return self._fallback(prompt, seat, random) if reply is None else reply
