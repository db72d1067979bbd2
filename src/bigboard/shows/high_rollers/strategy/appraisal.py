"""What each reply is worth, for the coach and for perfect bots."""

from collections.abc import Sequence
from functools import cache

from bigboard.kit import Appraisal, Choice, Goal, Prompt, Seat, Worth, nine_numbers, value_of
from bigboard.shows.high_rollers.big_numbers import BigNumbers, RollOrStop
from bigboard.shows.high_rollers.famous_faces import FaceBoard
from bigboard.shows.high_rollers.game_turn import Duel, RollOrPass
from bigboard.shows.high_rollers.strategy import game_solver
from bigboard.shows.high_rollers.strategy.big_numbers_solver import Stakes, policy_for
from bigboard.shows.high_rollers.strategy.roll_outcomes import boards_after, mask_of, numbers_of
from bigboard.shows.high_rollers.toss_up import opponent


def appraise(prompt: Prompt, seat: Seat, goal: Goal) -> Appraisal | None:
    form = prompt.form
    if not isinstance(form, Choice) or len(form.values) < 2:
        return None
    match prompt.state, form.values[0]:
        case Duel() as duel, RollOrPass() | nine_numbers.Removal():
            # A bad roll does not end the game of faces, so there the figures are only a guide.
            exact = not isinstance(duel.board, FaceBoard)
            return Appraisal(_in_a_game(duel, seat, form.values), Goal.WIN, exact)
        case BigNumbers() as game, RollOrStop() | nine_numbers.Removal():
            return Appraisal(_alone(game, goal, form.values), goal, exact=True)
    return None


def _in_a_game(
    duel: Duel, seat: Seat, options: Sequence[RollOrPass | nine_numbers.Removal]
) -> dict[str, Worth]:
    numbers, rival = duel.board.numbers, opponent(duel.pair, seat)
    board, rest = mask_of(numbers.left), (numbers.markers[seat], numbers.markers[rival], duel.rules.insurance)
    if isinstance(options[0], RollOrPass):
        position = game_solver.Position(board, *rest)
        return {
            RollOrPass.ROLL: Worth(game_solver.chance_by_rolling(position)),
            RollOrPass.PASS: Worth(game_solver.chance_by_passing(position)),
        }
    return {
        reply: Worth(game_solver.chance_after_a_roll(game_solver.Position(left, *rest)))
        for reply, left in _removals(board, sum(options[0]))
    }


def _alone(
    game: BigNumbers, goal: Goal, options: Sequence[RollOrStop | nine_numbers.Removal]
) -> dict[str, Worth]:
    policy = policy_for(Stakes.under(game.rules, value_of(*game.grand_prize), goal))
    board, markers = mask_of(game.numbers.left), game.numbers.markers[game.seat]
    if isinstance(options[0], RollOrStop):
        return {RollOrStop.ROLL: policy.rolling(board, markers), RollOrStop.STOP: policy.stopping(board)}
    return {reply: policy.after_a_roll(left, markers) for reply, left in _removals(board, sum(options[0]))}


@cache
def _removals(board: int, total: int) -> list[tuple[str, int]]:
    """Each reply and the board that it leaves, in the order in which the solutions settle a tie."""
    return [
        (str(nine_numbers.Removal(numbers_of(board ^ left))), left) for left in boards_after(board, total)
    ]
