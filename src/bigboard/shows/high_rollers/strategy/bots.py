"""The two styles of bot. A style decides moves. How well a bot answers questions is set apart."""

from dataclasses import dataclass
from random import Random

from bigboard.kit import Choice, Goal, Prompt, Reply, Seat, nine_numbers
from bigboard.shows.high_rollers.big_numbers import BigNumbers, RollOrStop
from bigboard.shows.high_rollers.game_turn import Duel, RollOrPass
from bigboard.shows.high_rollers.number_removal import LitNumbers
from bigboard.shows.high_rollers.strategy.appraisal import appraise


@dataclass(frozen=True)
class Perfect:
    goal: Goal

    def __call__(self, prompt: Prompt, seat: Seat, random: Random) -> Reply:
        appraisal = appraise(prompt, seat, self.goal)
        return appraisal.best if appraisal else prompt.form.any_reply(random)


def casual(prompt: Prompt, seat: Seat, random: Random) -> Reply:
    """Likes rolling, takes the big numbers off first, and does not always think."""
    match prompt.state, prompt.form:
        case Duel() as duel, Choice([RollOrPass(), *_]):
            return RollOrPass.PASS if _seems_risky(duel.board.numbers, seat, random) else RollOrPass.ROLL
        case BigNumbers() as game, Choice([RollOrStop(), RollOrStop()]):
            stops = _seems_risky(game.numbers, seat, random) and random.random() < 0.5
            return RollOrStop.STOP if stops else RollOrStop.ROLL
        case _, Choice([nine_numbers.Removal(), *_] as ways) if random.random() < 0.7:
            return str(max(ways, key=max))
    return prompt.form.any_reply(random)


def _seems_risky(numbers: LitNumbers, seat: Seat, random: Random) -> bool:
    return nine_numbers.bad_roll_chance(numbers.left) ** (1 + numbers.markers[seat]) > random.uniform(
        0.1, 0.6
    )
