"""What the host says over a scene, and how long it may take."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.pace import Pace, spoken_length
from bigboard.engine.scene import Scene
from bigboard.engine.seats import MENTION, Seat
from bigboard.voice.pronunciation import pronounced, pronounced_name

MOST_LETTERS = 800
_SLOWEST = {Pace.RELAXED: 1.0, Pace.BRISK: 0.85}


class Line(NamedTuple):
    words: str
    seconds: float = 3600.0
    """The voice speeds up to finish in this time."""
    slowest: float = 1.0
    """As Piper's length scale, where 1 is the voice's own speed."""


def spoken_text(scene: Scene) -> str:
    """A tick is too short to speak over, and a question's own sound must be heard."""
    card = next((one for one in scene.elements.values() if isinstance(one, QuestionCard)), None)
    if card and scene.cue is Cue.QUESTION:
        return "" if card.sound else _read_out(card)
    return "" if scene.cue in (None, Cue.TICK) else scene.line


def line_of(scene: Scene, pace: Pace, name_of: Callable[[Seat], str], currency: str) -> Line | None:
    text = spoken_text(scene)
    if pace not in _SLOWEST or not text or len(text) > MOST_LETTERS:
        return None
    seconds = max(pace.length(Event("", scene.cue, text)), pace.reading(spoken_length(text)))
    return Line(words_of(text, name_of, currency), seconds, _SLOWEST[pace])


def words_of(text: str, name_of: Callable[[Seat], str], currency: str) -> str:
    """Names go in last, so that one with a digit in it is not taken for an amount or a year."""
    parts = MENTION.split(text)
    parts[::2] = [pronounced(part, currency) for part in parts[::2]]
    parts[1::2] = [pronounced_name(name_of(Seat(int(seat)))) or f"player {seat}" for seat in parts[1::2]]
    return " ".join("".join(parts).split())


def _read_out(card: QuestionCard) -> str:
    if not card.choices or "True" in card.choices:
        return card.text
    return f"{re.sub(r'(?<=[a-z0-9_])$', '.', card.text)} {'? '.join(card.choices)}?"
