"""What each show's own standing order replies, and when it leaves the contestant to be asked."""

from random import Random

import pytest

from bigboard.engine import registry
from bigboard.engine.bot_player import BotPlayer
from bigboard.engine.errors import BadInput
from bigboard.engine.standing_orders import checked, follow
from tests.kit.take import Stacked, Take
from tests.shows.gambit_hour.test_bonus_games import shopping
from tests.shows.gambit_hour.test_deluxe_board import dealt
from tests.shows.gambit_hour.test_end_games import rolling
from tests.shows.gambit_hour.test_match import Match as Gambit
from tests.shows.gambit_hour.test_top_card import Round
from tests.shows.high_rollers.table import Match


def replies(take, *numbers, named=("freeze-at", "pass-at")):
    (order,) = (one for one in take.programme.show.own_orders if one.id in named)
    bots = BotPlayer(take.programme.bot("random"), Random(0))
    return [follow({order.id: number}, [order], take.prompt, take.turn, bots) for number in numbers]


@pytest.mark.parametrize(
    ("show", "name", "least", "most"),
    [
        ("gambit-hour", "freeze-at", 12, 21),
        ("high-rollers", "pass-at", 0, 100),
        ("instant-millionaire", "pass-at", 0, 100),
    ],
)
def test_the_numbers_that_an_order_takes(show, name, least, most):
    orders = registry.shows()[show].orders
    assert [checked({name: number}, orders)[name] for number in (least, most)] == [least, most]
    for number in (least - 1, most + 1):
        with pytest.raises(BadInput, match=f"from {least} to {most}"):
            checked({name: number}, orders)


def test_the_dice_are_passed_from_the_named_risk_up():
    only_7_8_9 = Match("46 56").rolls(1, "1+2+3+4").rolls(1, "5+6").buzz(1)
    assert replies(only_7_8_9, 58, 59) == ["pass", "roll"], "21 rolls in 36 are bad"
    assert replies(Match("45").rolls(1), 0) == [None], "which numbers to remove is still asked"


def test_the_highest_numbers_are_taken_off():
    assert replies(Match("46").rolls(1), 1, named=["take-highest"]) == ["1+9"]


def test_intuitions_numbers_are_taken_up_to_the_named_score():
    take = Take("intuition", Stacked(number=[9])).play("mine", "stop")
    assert replies(take, 9, 10, named=["mine-until"]) == ["house", "mine"]


@pytest.mark.parametrize(("first", "call"), [("7♠", "higher"), ("9♠", "lower"), ("A♠", "lower")])
def test_the_likelier_call_is_made_in_high_low(first, call):
    played = Gambit("", letters=[["High/Low"]], draws={"high_low": [first]}).play(1)
    assert replies(played, 1, named=["call-the-odds"]) == [None], "which cards to pick is still asked"
    assert replies(played.play(1, 2), 1, named=["call-the-odds"]) == [call]


def test_an_order_leaves_alone_what_it_is_not_about():
    assert replies(Take("intuition").play("mine"), 1, named=["mine-until"]) == ["stop"]
    assert replies(Gambit(""), 12, named=["mine-until"]) == [None]
    assert replies(Match().buzz(1), 1, named=["take-highest"]) == [None]
    assert replies(Match().buzz(1).play("pass"), 0) == ["roll"]
    assert replies(Take("intuition").play("mine"), 12) == ["stop"]


def test_a_hand_that_the_house_has_beaten_is_not_frozen():
    assert replies(shopping("K♥ 7♥", "8♠ 7♠").play(1, "hidden", 2, "hidden"), 12) == [None]
    assert replies(shopping("K♥ 6♥", "8♠ 7♠").play(1, "hidden", 2, "hidden"), 12) == ["freeze"]


def test_control_is_passed_from_the_named_risk_up():
    take = Take("semi-final", Stacked(boxes=["red ball"]))
    assert replies(take, 0) == [None]
    assert replies(take.play(1), 67, 68) == ["pass", "again"], "8 boxes in 12 are empty"


def test_a_hand_is_frozen_from_the_named_score_up():
    assert replies(rolling("12 34", "K♠ 5♠"), 15, 16) == ["freeze", "play-on"]
    assert replies(Gambit("K♠ 5♠").cards_to(1, 1), 15, 16) == ["freeze", "play-on"]
    assert replies(dealt("K♠ 5♠"), 15, 16) == ["freeze", None], "which number to open is still asked"
    assert replies(Take("intuition"), 12) == [None]


def test_in_top_card_the_order_plays_on_until_it_beats_the_frozen_score():
    def against_15(card):
        round_ = Round(f"K♥ 5♥ K♦ {card}").takes(1).takes(1, then="freeze").takes(2)
        return round_.asks().buzz(2).play("top")

    assert replies(against_15("5♦"), 12) == ["play-on"]
    assert replies(against_15("6♦"), 12, 16, 17) == ["freeze", "freeze", "play-on"]


def test_whoever_would_lose_by_staying_frozen_is_always_asked():
    round_ = Round("5♥ 9♥", seats=2).takes(1, then="freeze").takes(2)
    assert (round_.options, replies(round_, 12)) == (["unfreeze", "stay"], [None])
