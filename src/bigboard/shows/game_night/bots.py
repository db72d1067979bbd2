"""How bots play: `perfect` takes the choice that is worth most money, and `casual` misjudges it a little."""

from collections.abc import Mapping
from random import Random

from bigboard.kit import Prompt, Reply, Seat, likely_cards
from bigboard.shows.game_night.moves import Move
from bigboard.shows.game_night.round import Round
from bigboard.shows.game_night.rounds.hit_me import HitMe
from bigboard.shows.game_night.rounds.million import Million
from bigboard.shows.game_night.worths import baskets_if, worths

MISJUDGEMENT = 200
"""By about how many dollars a casual player is out, in a round at the usual rate."""
MISPRICING = 0.3
"""By about what share they are out on the price of a grocery."""


def perfect(prompt: Prompt, seat: Seat, random: Random) -> Reply:
    if not (worth := options(prompt, seat)):
        return prompt.form_for(seat).any_reply(random)
    return max(worth, key=worth.__getitem__)


def casual(prompt: Prompt, seat: Seat, random: Random) -> Reply:
    game = prompt.state
    assert isinstance(game, Round)
    if isinstance(game, HitMe):
        baskets = baskets_if(game, [_hunch(cents, random) for cents in game.shelf.marked.values()])
        return max(baskets, key=baskets.__getitem__)
    if not (worth := options(prompt, seat)):
        return prompt.form_for(seat).any_reply(random)
    if isinstance(game, Million) and _is_chasing(game, seat):
        return Move.GO
    error = game.step / 4 if isinstance(game, Million) else MISJUDGEMENT * game.rate
    return max(worth, key=lambda option: worth[option] + random.gauss(0, error))


def options(prompt: Prompt, seat: Seat) -> Mapping[str, float]:
    """What each reply is worth. It is empty for boxes, categories and calls, where all replies are alike."""
    values = getattr(prompt.form_for(seat), "values", ())
    return worths(prompt.state, seat, values) if seat in prompt.own and Move.CALL_GOOD not in values else {}


def _hunch(marked: int, random: Random) -> int:
    """The points that a shopper takes to be behind a price."""
    (points,) = random.choices(range(1, 11), likely_cards(marked))
    return min(10, max(1, round(points * random.lognormvariate(0, MISPRICING))))


def _is_chasing(game: Million, seat: Seat) -> bool:
    """People play the final to win: they go on while they are behind and can still get in front."""
    return game.place(seat, game.pot_of(seat)) > 1 == game.place(seat, game.pot_of(seat, game.signs_left))
