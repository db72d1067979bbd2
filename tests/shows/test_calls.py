"""Those off stage are offered true odds, and every call is settled by one of its own guesses."""

from random import Random

import pytest

from bigboard.engine.chance import QuickChance
from tests.kit.take import Stacked, Take
from tests.shows.gambit_hour.test_bonus_games import hunches
from tests.shows.gambit_hour.test_end_games import at_the_cars, rolling
from tests.shows.gambit_hour.test_match import Match as Gambit
from tests.shows.high_rollers.table import Match
from tests.shows.instant_millionaire.test_bonus import finding

CALLED = [
    *("top-card", "intuition", "gambit-plus", "gambit-game", "hit-me", "bonanza", "car-game"),
    *("high-rollers-game", "big-numbers", "dice-derby"),
    *("crazy-eights", "lucky-dice", "quick-pick", "semi-final", "millionaire-bonus"),
]


def odds(take):
    return pytest.approx({one.id: one.chance for one in take.said("call")[-1].call.guesses}, abs=1e-4)


def outcomes(take):
    return [event.outcome for event in take.events if event.outcome]


@pytest.mark.parametrize("game", CALLED)
def test_a_calls_chances_add_up_and_its_outcome_was_on_offer(game):
    guesses, settled = {}, 0
    for seed in range(3):
        for event in Take(game, QuickChance(Random(seed))).play_out(seed, "random").events:
            if event.call or event.game:
                guesses = {one.id: one.chance for one in event.call.guesses} if event.call else {}
            elif event.outcome and guesses:
                assert sum(guesses.values()) == pytest.approx(1, abs=2e-4)
                assert event.outcome in guesses
                guesses, settled = {}, settled + 1
    assert settled


def test_the_next_card_is_low_middle_or_high():
    hour = rolling("12 13 14", "5♠ 6♠ A♠")
    assert odds(hour) == {"low": 5 / 13, "middle": 4 / 13, "high": 4 / 13}
    assert outcomes(hour) + outcomes(rolling("12 13", "9♠ 10♠")) == ["low", "middle", "low", "middle", "high"]


def test_intuitions_next_number_is_low_up_to_5():
    hour = hunches("m5 m6")
    assert (odds(hour), outcomes(hour)) == ({"low": 5 / 11, "high": 6 / 11}, ["low", "high"])


@pytest.mark.parametrize(
    ("pips", "outcome", "verdict"), [(2, "lower", "bad"), (3, "seven", "good"), (4, "higher", "good")]
)
def test_seven_up_or_seven_down(pips, outcome, verdict):
    played = Gambit("", letters=[["7 Up or 7 Down"]], draws={"die": ([4], [pips])}).play(1, "higher")
    assert odds(played) == {"lower": 15 / 36, "seven": 6 / 36, "higher": 15 / 36}
    assert (outcomes(played), played.element("item").verdict) == ([outcome], verdict)


@pytest.mark.rule("GH-82")
def test_with_three_cars_left_a_key_fits_one_time_in_four():
    hour = at_the_cars(gone="YZ")
    assert odds(hour) == {"starts": 1 / 4, "dead": 3 / 4}
    assert hour.prompt.describe()["options"][0]["risk"] == "1 in 4 that it starts, and is yours"


def test_a_roll_is_called_only_once_it_can_be_bad():
    match = Match("46 56 12").buzz(1)
    assert not [event for event in match.said("call") if event.call.guesses and "roll" in event.call.text]
    match.play("roll", "1+2+3+4").rolls(1, "5+6").rolls(1)
    assert (odds(match), outcomes(match)[-1]) == ({"good": 15 / 36, "bad": 21 / 36}, "bad")


def test_the_odds_of_the_next_box_count_what_has_been_found():
    assert odds(finding("X$")) == {"dollar sign": 6 / 7, "X": 1 / 7}
    assert odds(Take("lucky-dice", Stacked(boxes=["3+4"])).play(1)) == {"safe": 10 / 19, "strike": 9 / 19}
    # 14 boxes of 17 hide one of the 24 other cards. The 12 under a 4, and three more spades, are strikes.
    strike = 15 / 24 * 14 / 17
    assert odds(Take("crazy-eights", Stacked(boxes=["8♠"])).play(1)) == {"safe": 1 - strike, "strike": strike}
