"""`casual` follows rules of thumb, and now and then a whim. `perfect` looks ahead."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from bigboard.kit import Choice, Goal, Number, Numbers, Prompt, Reply, Seat, blackjack
from bigboard.shows.gambit_hour.bonanza import Bonanza
from bigboard.shows.gambit_hour.car_game import Showroom
from bigboard.shows.gambit_hour.championship_items import height
from bigboard.shows.gambit_hour.deluxe_tiles import Deluxe
from bigboard.shows.gambit_hour.gambit_plus import GambitPlus
from bigboard.shows.gambit_hour.hit_me import HitMe
from bigboard.shows.gambit_hour.intuition import Intuition
from bigboard.shows.gambit_hour.match_banks import Banks
from bigboard.shows.gambit_hour.moves import Move
from bigboard.shows.gambit_hour.top_card_state import TopCard

Moves = Collection[object]
# Even a careless player does not do these by accident.
_NEVER_ON_A_WHIM = (Move.FREEZE, Move.SURRENDER, Move.STAY)


@dataclass(frozen=True)
class RuleOfThumb:
    goal: Goal
    whims: float = 0.12
    """How often it makes a move at random."""

    def __call__(self, prompt: Prompt, seat: Seat, random: Random) -> Reply:
        match prompt.state, prompt.form_for(seat):
            case _, Numbers(count):
                return " ".join(str(random.randint(25, 75)) for _ in range(count))
            case Bonanza() as game, Number(least, most):
                return most if game.hand.value >= 19 else least
            case Showroom() as showroom, Choice(values, on="cars") if not self.whims:
                return str(max(values, key=lambda number: showroom.evening.reign.cars[number - 1].value))
            case state, Choice(values):
                move = None if random.random() < self.whims else self._advice(state, seat, values)
                ordinary = [one for one in values if one not in _NEVER_ON_A_WHIM]
                return str(move if move in values else random.choice(ordinary))
        return prompt.form.any_reply(random)

    def _advice(self, state: object, seat: Seat, moves: Moves) -> object:
        """The move to make, or None if any ordinary one will do."""
        match state:
            case TopCard():
                return _top_card(state, seat, moves)
            case Intuition():
                return Move.MINE if state.mine <= 10 else Move.HOUSE
            case GambitPlus():
                return _gambit_plus(state, moves)
            case Banks():
                return _championship(state, seat, moves)
            case HitMe():
                return _hit_me(state, moves)
            case Deluxe():
                return _deluxe(state, moves, self.goal)
            case Bonanza():
                enough = 18 if state.chips or state.hand.is_soft else 15
                return Move.FREEZE if state.hand.value >= enough else Move.PLAY_ON
            case Showroom():
                # Only the first night's car is cheap enough to risk on a match, a board and a key.
                return Move.GIVE if state.evening.reign.night == 1 else Move.KEEP
        return None


def _top_card(game: TopCard, seat: Seat, moves: Moves) -> object:
    score, to_beat = game.score(seat), game.to_beat
    if Move.HIDDEN in moves:
        return Move.HIDDEN if score > 11 else Move.TOP
    if Move.UNFREEZE in moves:
        return Move.UNFREEZE if Move.STAY in moves else Move.PLAY_ON
    rivals = [game.score(other) for other in game.active if other != seat]
    worth_keeping = score >= 16 and score > (to_beat or 0) and score >= max(rivals, default=0)
    return Move.FREEZE if worth_keeping or not (rivals or game.frozen) else None


def _stands(hand: blackjack.Hand, house: blackjack.Hand) -> bool:
    """Basic strategy, against the one card that the House shows."""
    weak = 2 <= blackjack.points(house.cards[0]) <= 6
    return hand.value >= (18 if hand.is_soft else 13 if weak else blackjack.HOUSE_STANDS_ON)


def _gambit_plus(game: GambitPlus, moves: Moves) -> object:
    hand, house = game.hand, game.house.value
    if Move.HIDDEN in moves:
        return Move.TOP if hand.value <= 11 else Move.HIDDEN
    if Move.FREEZE not in moves:
        return None
    enough = (
        house + 1 if house >= blackjack.HOUSE_STANDS_ON else 13 if house >= 12 else blackjack.HOUSE_STANDS_ON
    )
    return Move.FREEZE if hand.value >= enough else min(game.affordable, key=game.price)


def _championship(banks: Banks, seat: Seat, moves: Moves) -> object:
    mine, theirs = banks.hands[seat], banks.hands[banks.other(seat)]
    if Move.KEEP in moves and banks.face_up.cards:
        return Move.KEEP if blackjack.points(banks.face_up.cards[0]) >= 7 else Move.GIVE
    if Move.KEEP in moves:
        return Move.GIVE if mine.bust_chance > 0 or theirs.bust_chance > 0.5 else Move.KEEP
    if Move.FREEZE in moves:
        return Move.FREEZE if not mine.is_soft or mine.value >= 17 else Move.PLAY_ON
    if Move.HIGHER in moves and banks.high_low:
        return Move.HIGHER if height(banks.high_low) <= 8 else Move.LOWER
    return None


def _hit_me(game: HitMe, moves: Moves) -> object:
    """The dearest is likeliest to hide the ten, and the cheapest the ace."""
    if Move.FREEZE in moves and _stands(game.hand, game.house):
        return Move.FREEZE
    left = sorted(
        (number for number in game.shelf.marked if number not in game.shelf.real),
        key=game.shelf.marked.__getitem__,
    )
    return left[0] if game.hand.value >= 10 and not game.hand.is_soft else left[-1]


def _deluxe(game: Deluxe, moves: Moves, goal: Goal) -> object:
    hand, markers = game.hand, game.evening.markers
    if Move.STOP in moves:
        return Move.STOP if sum(map(blackjack.points, game.side_game)) >= 20 else Move.PLAY_ON
    if Move.FREEZE not in moves:
        return None
    if markers:
        return Move.FREEZE if hand.value >= (20 if markers >= 3 else 18) else None
    hopeless = hand.value in (15, 16) and not hand.is_soft and blackjack.points(game.house.cards[0]) >= 10
    if hopeless and (game.pot >= 50_000 or (goal is Goal.MONEY and not game.evening.in_a_show)):
        return Move.SURRENDER
    return Move.FREEZE if _stands(hand, game.house) else None


@dataclass(frozen=True)
class LooksAhead:
    goal: Goal

    def __call__(self, prompt: Prompt, seat: Seat, random: Random) -> Reply:
        from bigboard.shows.gambit_hour.strategy.appraisal import appraise  # only now, as it loads solvers

        if (appraisal := appraise(prompt, seat, self.goal)) is None:
            return RuleOfThumb(self.goal, whims=0.0)(prompt, seat, random)
        best, replies = appraisal.best, appraisal.replies
        if not best.isdigit():
            return best
        # Always to open the lowest number would be dull to watch.
        return random.choice([one for one in replies if one.isdigit() and replies[one] == replies[best]])
