"""Bots reckon from a prompt's public state, and contestants from its words. Both must be true."""

import pytest

from bigboard.shows.gambit_hour import gambit_plus, half_and_half
from bigboard.shows.gambit_hour.moves import Move
from tests.shows.gambit_hour.table import Cards, Cheapest, Hour
from tests.shows.gambit_hour.test_bonus_games import groceries, hunches, shopping
from tests.shows.gambit_hour.test_deluxe_board import board, dealt
from tests.shows.gambit_hour.test_end_games import rolling
from tests.shows.gambit_hour.test_match import Match, tens
from tests.shows.gambit_hour.test_top_card import Round


def risks(hour):
    return {one["id"]: one["risk"] for one in hour.prompt.describe()["options"]}


def shown(hour):
    return [" ".join(map(str, hour.prompt.state.shown[pile])) for pile in (Move.HIDDEN, Move.TOP)]


def test_cards_that_have_been_shown_are_no_longer_unseen():
    for hour, seen in (
        (Match("K♠ 5♠").cards_to(1, 1), 2),
        (rolling("12 34", "K♠ 5♠"), 2),
        (dealt("K♠ 5♠"), 3),  # the House's hole card is still unseen
    ):
        unseen = set(map(str, hour.prompt.state.unseen))
        assert (len(unseen), unseen & {"K♠", "5♠"}) == (52 - seen, set())


def test_cards_are_remembered_by_the_pile_that_they_came_from():
    assert shown(Round("9♥").takes(1, "hidden", category=7).takes(1, category=3)) == ["7♠ 3♠", "9♥"]
    assert shown(shopping("7♥", "2♠").play(1, "top")) == ["2♠", "K♣ Q♣ J♣ 10♣ 9♣ 7♥"]


@pytest.mark.rule("GH-47")
@pytest.mark.parametrize(("first", "higher", "lower"), [("2♠", 12, 0), ("9♠", 5, 7), ("A♠", 0, 12)])
def test_high_low_shows_the_first_card_and_how_many_of_the_rest_lie_each_side(first, higher, lower):
    played = Match("", letters=[["High/Low"]], draws={"high_low": [first]}).play(1)
    assert (len(played.options), played.play(1).options) == (13, [str(n) for n in range(2, 14)])
    assert risks(played.play(2)) == {"higher": f"{higher} of 12 are", "lower": f"{lower} of 12 are"}
    assert (str(played.prompt.state.high_low), played.element("item").faces[0].rank) == (first, first[0])


@pytest.mark.rule("GH-34")
def test_intuition_says_how_many_numbers_would_bust_each_side():
    assert risks(hunches("m10 h6 h8")) == {
        "mine": "0 in 11 bust you",
        "house": "4 in 11 bust it, and 1 gives it a winning 21",
    }


@pytest.mark.rule("GH-23")
@pytest.mark.parametrize(("card", "risk"), [("9♦", "That cannot beat 9"), ("K♦", "Others must beat it")])
def test_a_freeze_that_only_ties_comes_with_a_warning(card, risk):
    round_ = Round(f"9♥ {card}").takes(1, then="freeze").takes(2)
    assert risks(round_)["freeze"] == risk


@pytest.mark.rule("GH-45")
def test_keeping_and_giving_each_show_that_hands_risk():
    assert risks(Match("K♠ 5♠").cards_to(1, 1).play("play-on", 1)) == {
        "keep": "About 54% risk of a bust",
        "give": "No risk of a bust",
    }


@pytest.mark.rule("GH-74", "GH-89")
def test_a_marker_or_a_chip_is_said_to_cover_a_bust_only_when_it_would():
    assert "marker covers" in risks(dealt("K♠ 5♠", markers=1))["freeze"]
    assert "54% risk" in risks(dealt("K♠ 5♠"))["freeze"]
    assert [
        risks(rolling(rolls, cards))["play-on"] for rolls, cards in (("22 34", "K♠ 5♠"), ("22", "K♠"))
    ] == [
        "A chip covers a bust",
        "No risk of a bust",
    ]


@pytest.mark.rule("GH-38")
def test_the_shop_greys_out_what_the_bankroll_does_not_cover():
    hour = shopping("2♥", "2♠ 3♠ 4♠ 8♠", bankroll="A♣ A♥ A♦ 2♣ 5♣ ", shop_prizes=(497, 2000)).play(
        4, "hidden"
    )
    assert [lot.status for lot in hour.element("shop").lots] == [*["open"] * 3, "lit", *["gone"] * 5, "open"]


def asked_for(stock):
    return {(one.count, one.least, one.most, *one.kinds) for one in stock.asked if one.name == "prizes"}


@pytest.mark.rule("GH-11", "GH-14", "GH-35", "GH-37", "GH-54", "GH-59", "GH-78", "GH-91")
def test_each_prize_is_of_the_kind_and_worth_that_the_rules_say():
    stock, any_kind = Cheapest(), ("item", "trip", "boat")
    tens(1, 1, 1, 1, stock=stock)
    board(["Bust"], stock=stock).play(1)
    Hour(gambit_plus.play, 1, Cards(), stock=stock)
    Hour(half_and_half.play, 1, Cards(), stock=stock)
    assert asked_for(stock) == {
        (1, 20_000, 25_000, "car"),  # the Lucky 7
        (1, 500, 2000, *any_kind),
        (1, 5000, 10_000, "trip"),  # the Grand Prize Package
        (1, 1000, 5000, *any_kind),
        (1, 1000, 2000, *any_kind),  # Hit Me
        (1, 3000, 7500, *any_kind),  # the match
        (5, 1000, 10_000, *any_kind),  # the ladder
        (9, 500, 2000, *any_kind),  # Gambit Plus
        (1, 100, 10_000, *any_kind),
        (3, 5000, 10_000, "trip"),
        (1, 14_000, 19_999, "car"),
        (1, 5000, 10_000, "item", "boat"),
        (1, 14_000, 45_000, "car"),  # Half & Half
    }


@pytest.mark.rule("GH-59")
def test_a_picked_grocery_shows_its_real_price_and_its_card():
    hour = groceries("K♥ 9♥").play(3)
    assert (hour.element("groceries").lots[2].note, hour.options) == ("$1.03 × 9", [*"12456"])
