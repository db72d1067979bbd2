"""What each reply to a prompt is worth, from the game's public state alone."""

from collections.abc import Collection

from bigboard.kit import Appraisal, Choice, Goal, Number, Prompt, Seat, Worth
from bigboard.shows.gambit_hour.bonanza import Bonanza
from bigboard.shows.gambit_hour.deluxe_tiles import Deluxe
from bigboard.shows.gambit_hour.gambit_plus import GambitPlus
from bigboard.shows.gambit_hour.hit_me import HitMe
from bigboard.shows.gambit_hour.intuition import Intuition
from bigboard.shows.gambit_hour.jackpots import Jackpot
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.strategy.lookahead import (
    bonanza,
    championship,
    deluxe_board,
    gambit_plus,
    hit_me,
    top_card,
)
from bigboard.shows.gambit_hour.strategy.solvers import intuition_chances
from bigboard.shows.gambit_hour.top_card_state import TopCard


def appraise(prompt: Prompt, seat: Seat, goal: Goal) -> Appraisal | None:
    if prompt.trivial or prompt.answer_key or (seat not in prompt.seats and seat not in prompt.own):
        return None
    match prompt.state, prompt.form_for(seat):
        case Bonanza() as game, Number(least, most):
            worths = bonanza.appraise_wagers(game, least, most)
        case state, Choice(moves):
            worths = _worths(state, seat, moves, goal)
        case _:
            return None
    if not worths:
        return None
    # Of replies that are as likely to win, the richer comes first.
    replies = {
        str(move): worths[move] for move in sorted(worths, key=lambda move: -(worths[move].prize or 0))
    }
    has_a_rival = isinstance(prompt.state, TopCard | Banks)
    return Appraisal(replies, Goal.WIN if has_a_rival else goal, exact=isinstance(prompt.state, Intuition))


def _worths(state: object, seat: Seat, moves: Collection[object], goal: Goal) -> dict[object, Worth]:
    match state:
        case TopCard():
            return top_card.appraise(state, seat, moves)
        case Intuition():
            jackpot = state.evening.jackpots.value(Jackpot.INTUITION)
            chances = zip((Move.MINE, Move.HOUSE), intuition_chances(state.mine, state.house), strict=True)
            return {move: Worth(float(chance), float(chance) * jackpot) for move, chance in chances}
        case GambitPlus():
            return gambit_plus.appraise(state, moves, goal)
        case Banks():
            return championship.appraise(state, seat, moves)
        case HitMe():
            return hit_me.appraise(state, moves, goal)
        case Deluxe():
            return deluxe_board.appraise(state, moves, goal)
        case Bonanza():
            return bonanza.appraise(state, moves, goal)
    return {}
