"""How long things take. The terminal and the studio use this, and scripts never do."""

import re
from enum import StrEnum

from bigboard.engine.elements import QuestionCard
from bigboard.engine.events import Cue, Event
from bigboard.engine.seats import MENTION

_RELAXED_SECONDS = {
    Cue.TITLE: 9.0,
    Cue.TALK: 2.0,
    Cue.TICK: 0.5,
    Cue.SPIN: 2.2,
    Cue.SUSPENSE: 1.8,
    Cue.QUESTION: 0.0,
    Cue.BUZZ: 0.7,
    Cue.ROLL: 1.9,
    Cue.DEAL: 1.4,
    Cue.REVEAL: 2.6,
    Cue.SUCCESS: 2.2,
    Cue.STRIKE: 2.4,
    Cue.WIN: 6.0,
    Cue.LOSE: 5.0,
    Cue.JACKPOT: 12.0,
    Cue.CURTAIN: 0.0,
}
_AMOUNT = re.compile(r"[$£€]?\d[\d,]*")
_PAUSE = re.compile(r"[.!?…](?= |$)")
_HURRIED = frozenset((Cue.TICK, Cue.QUESTION, Cue.BUZZ, Cue.CURTAIN))
_SECONDS_A_LETTER, _SECONDS_TO_SKIM = 0.07, 0.055


def spoken_length(line: str) -> int:
    """In letters, about. A name is a mention in the log, and "$12,500" is long to say.

    The studio's voice takes about 0.057 seconds for each. The rest of a cue covers the wait for its speech.
    """
    line = _PAUSE.sub("pause", MENTION.sub("Name", line))
    return len(_AMOUNT.sub(lambda found: "x" * _letters_in(found[0]), line))


def _letters_in(amount: str) -> int:
    digits = re.sub(r"\D", "", amount)
    return 5 * len(digits.replace("0", "") or "0") + 7 * (len(digits) > 2) + 7 * (not amount[0].isdigit())


class Pace(StrEnum):
    RELAXED = "relaxed"
    BRISK = "brisk"
    INSTANT = "instant"
    POST = "post"

    def scale(self, relaxed_seconds: float) -> float:
        return relaxed_seconds * _SCALE.get(self, 0.0)

    def reading(self, letters: int) -> float:
        """How long a question or a line takes to say. Even a brisk show must leave time to take it in."""
        return letters * _READING.get(self, 0.0)

    def length(self, event: Event) -> float:
        """How long an event holds the stage: its cue, the host's line, or an explanation to be read."""
        if event.cue is None:
            return 0.0
        cue = _RELAXED_SECONDS[event.cue]
        if event.cue in _HURRIED:
            return self.scale(cue)
        card = event.elements.get("question")
        to_read = len(card.explanation or "") * _SECONDS_TO_SKIM if isinstance(card, QuestionCard) else 0.0
        return max(self.scale(max(cue, to_read)), self.reading(spoken_length(event.line)))


_SCALE = {Pace.RELAXED: 1.0, Pace.BRISK: 0.6}
_READING = {Pace.RELAXED: _SECONDS_A_LETTER, Pace.BRISK: 0.05}
