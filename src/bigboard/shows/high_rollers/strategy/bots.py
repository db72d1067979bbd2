"""The two styles of bot. What they know of a question is a matter of skill, not of style."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bigboard.engine.forms import Choice, Reply
from bigboard.engine.prompts import Bot, Prompt
from bigboard.engine.seats import Seat
from bigboard.engine.show import Goal
from bigboard.props.prizes import worth
from bigboard.shows.high_rollers.big_numbers import BigNumbers, Resolve
from bigboard.shows.high_rollers.duel import Dare, Duel
from bigboard.shows.high_rollers.numbers import Numbers, Removal, bad_roll_chance
from bigboard.shows.high_rollers.strategy import solvers
from bigboard.shows.high_rollers.toss_up import opponent


@dataclass(frozen=True)
class Perfect:
    goal: Goal

    def __call__(self, prompt: Prompt, seat: Seat, random: Random) -> Reply:
        match prompt.state, prompt.form:
            case Duel() as duel, Choice([Dare(), *_]):
                board, mine, theirs, insurance = self._position(duel, seat)
                rolling = solvers.chance_by_rolling(board, mine, theirs, insurance)
                passing = 1 - solvers.chance_by_rolling(board, theirs, mine, insurance)
                return Dare.ROLL if rolling >= passing - 1e-12 else Dare.PASS
            case Duel() as duel, Choice([Removal(), *_] as ways):
                position = self._position(duel, seat)
                return str(
                    max(
                        ways,
                        key=lambda way: solvers.chance_before_a_toss_up(
                            position[0] ^ solvers.mask_of(way), *position[1:]
                        ),
                    )
                )
            case BigNumbers() as game, Choice([Resolve(), Resolve()]):
                board, markers, stakes = self._alone(game)
                rolls = solvers.value_of_rolling_alone(board, markers, stakes) >= stakes.in_hand(board)
                return Resolve.ROLL if rolls else Resolve.STOP
            case BigNumbers() as game, Choice([Removal(), *_] as ways):
                board, markers, stakes = self._alone(game)
                return str(
                    max(
                        ways,
                        key=lambda way: solvers.value_alone(board ^ solvers.mask_of(way), markers, stakes),
                    )
                )
        return prompt.form.any_reply(random)

    @staticmethod
    def _position(duel: Duel, seat: Seat) -> tuple[int, int, int, bool]:
        numbers, rival = duel.board.numbers, opponent(duel.pair, seat)
        return (
            solvers.mask_of(numbers.left),
            numbers.markers[seat],
            numbers.markers[rival],
            duel.rules.insurance,
        )

    def _alone(self, game: BigNumbers) -> tuple[int, int, solvers.Stakes]:
        rules = game.rules
        pays = (1, 0) if self.goal is Goal.WIN else (worth(*game.grand_prize), rules.per_number)
        stakes = solvers.Stakes(*pays, rules.money_at_risk, rules.insurance)
        return solvers.mask_of(game.numbers.left), game.numbers.markers[game.seat], stakes


def _casual(prompt: Prompt, seat: Seat, random: Random) -> Reply:
    """Likes rolling, takes the big numbers off first, and does not always think."""
    match prompt.state, prompt.form:
        case Duel() as duel, Choice([Dare(), *_]):
            return Dare.PASS if _takes_fright(duel.board.numbers, seat, random) else Dare.ROLL
        case BigNumbers() as game, Choice([Resolve(), Resolve()]):
            return (
                Resolve.STOP
                if _takes_fright(game.numbers, seat, random) and random.random() < 0.5
                else Resolve.ROLL
            )
        case _, Choice([Removal(), *_] as ways) if random.random() < 0.7:
            return str(max(ways, key=max))
    return prompt.form.any_reply(random)


def _takes_fright(numbers: Numbers, seat: Seat, random: Random) -> bool:
    return bad_roll_chance(numbers.left) ** (1 + numbers.markers[seat]) > random.uniform(0.1, 0.6)


STYLES: dict[str, Callable[[Goal], Bot]] = {"casual": lambda _: _casual, "perfect": Perfect}
