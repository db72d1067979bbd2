"""Calling the next outcome from off stage, for points. No script ever sees a call."""

from collections import Counter
from collections.abc import Mapping

from bigboard.engine.events import Call, Guess
from bigboard.engine.reply_forms import Choice, Form, Text
from bigboard.engine.seats import Seat
from bigboard.questions.judge.matching import accepted

MOST_POINTS = 500
TYPED_POINTS = 60


def points_for(guess: Guess) -> int:
    """Long shots pay more, so that no call is better than another on average."""
    return min(MOST_POINTS, round(10 / guess.chance))


def checked_guess(call: Call, guess: str) -> str:
    form: Form[str] = Choice([one.id for one in call.guesses]) if call.guesses else Text()
    return form.accept(guess)


class Audience:
    def __init__(self) -> None:
        self.points: Counter[Seat] = Counter()
        self.calls: dict[Seat, str] = {}
        self.locked = False
        self.scored: dict[Seat, int] = {}
        """What each caller made on the last outcome."""

    def lock(self, calls: Mapping[Seat, str]) -> None:
        """The contestant has chosen: from now the room's calls are on show, and cannot change."""
        self.calls, self.locked = dict(calls), True

    def settle(self, call: Call | None, outcome: str | None) -> None:
        """Pay those who called it. With no outcome, the call came to nothing."""
        if call and outcome is not None:
            won = {guess.id: points_for(guess) for guess in call.guesses if guess.id == outcome}
            if not call.guesses:
                won = {
                    typed: TYPED_POINTS for typed in set(self.calls.values()) if accepted([outcome], typed)
                }
            self.scored = {person: won.get(guess, 0) for person, guess in self.calls.items()}
            self.points.update(self.scored)
        self.calls, self.locked = {}, False

    def split(self) -> Counter[str]:
        return Counter(self.calls.values()) if self.locked else Counter()
