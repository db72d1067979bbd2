"""The floor manager's timings: when a bot speaks, and when a person has run out of time."""

from dataclasses import dataclass

from bigboard.engine.pace import Pace
from bigboard.engine.prompts import Prompt

LIVE_DEADLINE = 30.0
POST_DEADLINE = 24 * 3600.0
# A stand-in waits a moment, so that whoever is back can take the turn themselves.
STAND_IN_GRACE = 4.0
# At the relaxed pace, a bot holds off this long while someone off stage has still to make a call.
CALL_WINDOW = 5.0


@dataclass
class Turn:
    """A prompt that is open. Deadlines belong to it, so none can fire for an earlier one."""

    prompt: Prompt
    opened_at: float
    hesitation: float
    """From 0 to 1: how long bots dither over this one."""

    def bot_due(self, pace: Pace) -> float:
        return self.opened_at + pace.scale(0.3 if self.prompt.trivial else 0.8 + 1.2 * self.hesitation)

    def person_due(self, deadline: float | None, *, away: bool, pace: Pace) -> float | None:
        if deadline is None:
            return None
        hurry = away and pace is not Pace.POST
        return self.opened_at + (min(deadline, STAND_IN_GRACE) if hurry else deadline)
