from collections import defaultdict
from functools import cache
from random import Random
from statistics import fmean

import pytest

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode
from bigboard.engine.ledger import in_currency
from bigboard.engine.solver_interface import Goal, Problem
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.questions.packs.pack_format import built_in
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.shows.gambit_hour import SHOW, deluxe_board
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from tests.shows.gambit_hour.table import Cards, Hour
from tests.shows.gambit_hour.trials import OWN_SEAT, gap, plays

STRATEGY = SHOW.strategy()
ALONE = {"gambit-plus": 500, "hit-me": 100, "deluxe-board": 1000, "bonanza": 1400}
WITH_RIVALS = {"top-card": 300, "gambit-game": 700, "gambit-match": 100}
PLAYS = ALONE | WITH_RIVALS
IN_THE_BENCHMARK = ("top-card", "gambit-match")
"""Their edge over `casual` takes thousands of plays to show: see benchmarks/strong_play.py."""
SIX_GAMES = [game for game in PLAYS if game != "gambit-match"]


@cache
def perfect(game):
    """Each play, with what the best reply was said to be worth at its first two choices."""
    said, bot = [], SHOW.bots["perfect"](Goal.MONEY)

    def noting(prompt, seat, random):
        if appraisal := STRATEGY.appraise(prompt, seat, Goal.MONEY):
            said.append(appraisal.replies[appraisal.best])
        return appraisal.best if appraisal else bot(prompt, seat, random)

    noted = []
    for play in plays(game, noting, PLAYS[game]):
        noted.append((play, said[:2]))
        said.clear()
    return noted


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "style"),
    [(game, "random") for game in PLAYS]
    + [(game, "casual") for game in PLAYS if game not in IN_THE_BENCHMARK],
)
def test_looking_ahead_does_better(game, style):
    def score(play):
        return play.money if game in ALONE else play.won

    ahead = [score(play) for play, _ in perfect(game)]
    edge, error = gap(ahead, map(score, plays(game, style, PLAYS[game])))
    assert edge > 3 * error


@pytest.mark.slow
@pytest.mark.parametrize("game", ["gambit-plus", "bonanza"])
def test_playing_for_the_win_wins_more_often_than_playing_for_money(game):
    for_the_win = [play.won for play in plays(game, "perfect", PLAYS[game], goal=Goal.WIN)]
    edge, error = gap(for_the_win, [play.won for play, _ in perfect(game)])
    assert edge > 3 * error


@pytest.mark.parametrize("game", ALONE)
@pytest.mark.parametrize("choice", [0, 1], ids=["first", "second"])
def test_alone_the_chance_and_the_prize_come_true(game, choice):
    pairs = [(play, said[choice]) for play, said in perfect(game) if len(said) > choice]
    money, error = gap([play.money for play, _ in pairs], [worth.prize for _, worth in pairs])
    assert abs(money) < 4 * error + 0.01 * fmean(worth.prize for _, worth in pairs)
    assert_calibrated([(worth.win, play.won) for play, worth in pairs])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["top-card", "gambit-game"])
def test_among_equals_the_chance_comes_true(game):
    bot, said, pairs = SHOW.bots["perfect"](Goal.WIN), [], []

    def noting(prompt, seat, random):
        if appraisal := STRATEGY.appraise(prompt, seat, Goal.WIN):
            said.append(appraisal.value(appraisal.best))
        return appraisal.best if appraisal else bot(prompt, seat, random)

    for play in plays(game, noting, 300, rivals="perfect"):
        pairs += [
            (chance, play.won) for chance in said[3:4]
        ]  # the last choice would be picked with hindsight
        said.clear()
    assert_calibrated(pairs)


def assert_calibrated(pairs):
    """In each third of the scale, to within four standard errors and one point."""
    thirds = defaultdict(list)
    for chance, won in pairs:
        thirds[min(2, int(3 * chance))].append((chance, won))
    assert thirds
    for third in thirds.values():
        chance = fmean(chance for chance, _ in third)
        error = (abs(chance * (1 - chance)) / len(third)) ** 0.5
        assert fmean(won for _, won in third) == pytest.approx(chance, abs=4 * error + 0.01)


def appraisals(game, seed, disturb):
    """Those of one play. While each is made, every sealed draw may be turned upside down."""
    programme, random, sealed = registry.programme(game), Random(seed), []

    class Remembering(QuickChance):
        def shuffle(self, label, items):
            sealed.append(order := super().shuffle(label, items))
            return order

    supplies = Supplies(ContentPicker(built_in(), random=random), keeps_a_log=False)
    episode = Episode(programme, ScriptContext(programme.cast(0), Remembering(random), supplies=supplies))
    bots, made = BotPlayer(programme.bot("casual"), random), []
    while prompt := episode.prompt:
        if disturb:
            for order in sealed:
                order.reverse()
        made.append(STRATEGY.appraise(prompt, prompt.seats[0], Goal.MONEY))
        if disturb:
            for order in sealed:
                order.reverse()
        episode.play_a_prompt(bots)
    return [one for one in made if one]


@pytest.mark.parametrize("game", [*SIX_GAMES, "intuition", "gambit-hour"])
def test_an_appraisal_is_the_same_whatever_order_the_sealed_cards_are_in(game):
    seen = [appraisals(game, seed, disturb=False) for seed in range(4)]
    assert seen == [appraisals(game, seed, disturb=True) for seed in range(4)]
    assert any(seen)
    for one in (one for play in seen for one in play):
        assert one.exact == ("mine" in one.replies)
        assert all(-1e-9 <= worth.win <= 1 + 1e-9 for worth in one.replies.values())


def test_the_cars_count_against_a_surrender():
    def best(step):
        evening = Evening(Season(reign=Reign(night=5, step=4)), step=step)
        hour = Hour(deluxe_board.play, 1, Cards("K♠ Q♠ 10♥ 6♥"), evening=evening, surrender_share=0.9)
        while True:
            prompt = hour.episode.prompt
            appraisal = STRATEGY.appraise(prompt, OWN_SEAT, Goal.MONEY)
            if appraisal and "freeze" in appraisal.replies:
                return appraisal.best
            hour.episode.reply(OWN_SEAT, prompt.id, getattr(prompt.form, "values", [1])[0])

    assert best("") == "surrender"
    assert best("Deluxe") != "surrender"


@pytest.mark.parametrize("game", SIX_GAMES)
def test_advice_is_a_small_table_that_says_it_is_approximate(game):
    with in_currency("£"):
        advice = STRATEGY.advisers[game](Problem(registry.programme(game).rules, None, "perfect", Goal.MONEY))
    assert 1 < len(advice.rows) <= 10
    assert {len(row) for row in advice.rows} == {len(advice.headings)} <= set(range(7))
    assert "approximate" in advice.note
    assert "$" not in str(advice)
