"""A race at one keyboard: each person has a key, and the question appears as it is read."""

from collections.abc import Callable, Sequence

from rich.console import Console, RenderableType
from rich.live import Live
from rich.text import Text

from bigboard.engine.prompts import Limit
from bigboard.engine.seats import Seat
from bigboard.studio.model.setup import LIMITS
from bigboard.studio.room.turn import Turn
from bigboard.studio.runtime.clock import SteadyClock
from bigboard.terminal import prompting, timed_input
from bigboard.terminal.item_art import GOLD
from bigboard.terminal.scene_renderer import Names

# Far apart, so that two hands do not meet.
KEYS = "alzp"
_FRAME_SECONDS = 0.05


def race(
    console: Console,
    turn: Turn,
    people: Sequence[Seat],
    names: Names,
    question: Callable[[float], RenderableType],
) -> tuple[Seat | None, float]:
    """Return who buzzed, and how much they had heard. `people` is everyone at the keyboard."""
    racers = {key: seat for key, seat in zip(KEYS, people, strict=False) if seat in turn.prompt.seats}
    legend = ", ".join(f"{key.upper()} for {names(seat)}" for key, seat in racers.items())
    console.print(Text(f"Buzz with {legend}" if racers else "", GOLD))
    if console.quiet or not prompting.is_live(console):
        console.print(question(1.0))
        person = racers.get(prompting.read_line(console, "> ").lower()) if racers else None
        return person or (turn.bot_buzz[1] if turn.bot_buzz else None), 1.0

    silence = turn.reading + (LIMITS[Limit.BUZZ] if racers else turn.reading / 4), None
    ends, winner = turn.bot_buzz or silence
    clock = SteadyClock()
    began, elapsed = clock.now(), 0.0
    with timed_input.pressed() as read, Live(console=console, auto_refresh=False) as live:
        while elapsed < ends:
            live.update(question(_heard(turn, elapsed)), refresh=True)
            key, elapsed = read(_FRAME_SECONDS).lower(), clock.now() - began
            if key in racers:
                return racers[key], _heard(turn, elapsed)
    return winner, _heard(turn, elapsed)


def _heard(turn: Turn, seconds: float) -> float:
    return min(1.0, seconds / turn.reading) if turn.reading else 1.0
