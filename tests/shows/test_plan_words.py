"""Each word of a plan answers the prompt that it is for, and takes the values that the prompt offers."""

import pytest

from bigboard.engine import registry
from tests.kit.take import Stacked, Take
from tests.shows.gambit_hour.test_bonus_games import groceries, shopping
from tests.shows.gambit_hour.test_deluxe_board import board
from tests.shows.gambit_hour.test_match import Match as Gambit
from tests.shows.gambit_hour.test_top_card import Round
from tests.shows.high_rollers.table import Match
from tests.shows.high_rollers.test_editions import faces
from tests.shows.instant_millionaire.test_bonus import finding

PROMPTS = {
    "a cut": lambda: Take("gambit-game"),
    "a category": Round,
    "which card": lambda: Round().asks().buzz(1),
    "whose number": lambda: Take("intuition"),
    "the Major Prize": lambda: Take("gambit-plus"),
    "the shop": shopping,
    "a letter": lambda: Gambit(""),
    "High/Low": lambda: Gambit("", letters=[["High/Low"]]).play(1),
    "7 Up": lambda: Gambit("", letters=[["7 Up or 7 Down"]]).play(1),
    "a hint": lambda: Gambit("", letters=[["Missing Link"]]).play(1),
    "a puzzle": lambda: Gambit("", letters=[["In Other Words"]]).play(1),
    "where to": lambda: Gambit("").play(1),
    "a grocery": groceries,
    "a key": lambda: Take("car-game"),
    "a car": lambda: Take("car-game").play("G"),
    "a rank": lambda: Take("deluxe-board"),
    "a suit": lambda: Take("deluxe-board").play(1),
    "a tile": lambda: board([]),
    "the dice": lambda: Match().buzz(1),
    "a piece": lambda: faces("12 12 12").rolls(1, "1+2", "?").rolls(1, "3", "?").rolls(1),
    "a box": lambda: Take("semi-final"),
    "again": lambda: Take("semi-final", Stacked(boxes=["red ball"])).play(1),
    "a bonus letter": lambda: finding(""),
    "going on": lambda: finding("$"),
}


@pytest.mark.parametrize(
    ("show", "steps"),
    [
        ("gambit-hour", {"a cut": "cut 17 → 17", "a category": "category 3 → 3"}),
        ("gambit-hour", {"which card": "hidden → hidden, top → top", "the Major Prize": "prize 6 → 6"}),
        ("gambit-hour", {"whose number": "mine → mine, house → house", "the shop": "buy 9 → 9"}),
        ("gambit-hour", {"a letter": "letter m → 3, letter 6 → 6", "High/Low": "cards 13 → 13"}),
        ("gambit-hour", {"7 Up": "over → higher, under → lower", "a hint": "no-hint → play-on"}),
        ("gambit-hour", {"a puzzle": "answer ash → ash", "where to": "keep → keep, give → give"}),
        ("gambit-hour", {"a grocery": "grocery 6 → 6", "a key": "key b → B", "a car": "car 5 → 5"}),
        (
            "gambit-hour",
            {"a rank": "predict ace → 1, predict jack → 11, predict queen → 12, predict king → 13"},
        ),
        ("gambit-hour", {"a rank": "predict 2 → 2, predict 10 → 10", "a tile": "number 21 → 21"}),
        ("gambit-hour", {"a suit": "suit spades → ♠, suit heart → ♥, suit club → ♣, suit diamonds → ♦"}),
        ("high-rollers", {"the dice": "roll → roll, pass → pass", "a piece": "piece 9 → 9"}),
        ("instant-millionaire", {"a box": "box 13 → 13", "again": "again → again, pass → pass"}),
        ("instant-millionaire", {"a bonus letter": "letter w → 3", "going on": "go → go, stop → stop"}),
    ],
)
def test_a_step_makes_the_reply_that_it_names(show, steps):
    plans = registry.shows()[show].plans
    for name, examples in steps.items():
        prompt = PROMPTS[name]().prompt
        for step, reply in (one.split(" → ") for one in examples.split(", ")):
            id_, _, written = step.partition(" ")
            value = plans[id_].values[written] if plans[id_].values else written
            left = getattr(prompt.form, "values", None)
            assert plans[id_].reply_to(prompt, prompt.seats[0], value, left) == reply, step


@pytest.mark.parametrize(
    ("show", "ranges"),
    [
        ("gambit-hour", {"cut": (1, 51), "category": (1, 10), "prize": (1, 6), "buy": (1, 10)}),
        ("gambit-hour", {"letter": (1, 6), "cards": (1, 13), "grocery": (1, 6), "car": (1, 5)}),
        (
            "gambit-hour",
            {"predict": (2, 10), "number": (1, 21), "freeze-at": (12, 21), "mine-until": (1, 20)},
        ),
        ("high-rollers", {"pass-at": (0, 100), "piece": (1, 9)}),
        ("instant-millionaire", {"pass-at": (0, 100), "box": (1, 30), "letter": (1, 9)}),
    ],
)
def test_a_step_takes_any_number_that_could_be_on_offer(show, ranges):
    plans = registry.shows()[show].plans
    for id_, (least, most) in ranges.items():
        assert [int(one) for one in plans[id_].values if one.isdecimal()] == [*range(least, most + 1)], id_


@pytest.mark.parametrize(
    ("show", "turn", "episode"),
    [
        ("gambit-hour", "answer keep give", "cut prize letter cards key car predict suit"),
        ("high-rollers", "", ""),
        ("instant-millionaire", "again pass", ""),
    ],
)
def test_a_step_lasts_for_its_game_unless_it_is_for_this_turn_or_a_later_game(show, turn, episode):
    words = registry.shows()[show].plans.words
    lasting = [{one.id for one in words if one.lasts == span} for span in ("turn", "episode")]
    assert lasting == [set(turn.split()), set(episode.split())]


@pytest.mark.parametrize("show", ["gambit-hour", "high-rollers", "instant-millionaire"])
def test_every_standing_order_can_be_given_in_a_plan_with_the_same_numbers(show):
    show = registry.shows()[show]
    for order in show.own_orders:
        numbers = order.numbers if "{}" in order.label else ()
        assert list(show.plans[order.id].values) == [str(one) for one in numbers]
    assert all(show.plans[word.after] for word in show.plans.words if word.after)


def test_what_is_asked_only_once_takes_only_one_value():
    words = registry.shows()["gambit-hour"].plans.words
    assert {one.id for one in words if one.once} == {"cut", "prize", "key", "car", "predict", "suit"}
