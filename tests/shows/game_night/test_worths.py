"""What the coach and the bots take each choice to be worth, in cases that can be worked out by hand."""

from random import Random

import pytest

from bigboard.questions.packs.entry_types import Grocery
from tests.kit.take import Stock
from tests.shows.game_night.table import Playing, eights, letters
from tests.shows.game_night.test_luck_rounds import dice, shelf
from tests.shows.game_night.test_million import final, uncalled
from tests.shows.game_night.test_question_rounds import gambit, rollers, top_card

FROM_15 = 1 / 13 + 1 / 13**2
"""How often a House that has 15 ends on each of 17 to 21."""


def worths(take, seat=1):
    return take.programme.show.solo.worths(take.prompt, seat)


def replies(take, style, seat=1, times=30):
    bot = take.programme.bot(style)
    return [str(bot(take.prompt, seat, Random(seed))) for seed in range(times)]


@pytest.mark.rule("GN-11", "GN-12")
@pytest.mark.parametrize(("people", "share"), [(3, 450), (8, 400), (20, 400)])
def test_going_in_is_worth_the_likely_share_less_the_risk_of_a_strike(people, share):
    """At 11 chances in 18, it expects about three in four of the others to go in too."""
    assert worths(eights("", people=people)) == pytest.approx(
        {"in": 11 / 18 * share - 7 / 18 * 400, "out": 0}
    )


@pytest.mark.rule("GN-13", "GN-14")
@pytest.mark.parametrize(("people", "share"), [(3, 450), (6, 450), (11, 470)])
def test_staying_is_worth_the_bigger_pot_times_its_chance(people, share):
    """It expects three in five of the others to stay."""
    assert worths(dice("3+4 2+5", people=people)) == pytest.approx(
        {"stay": 10 / 18 * (100 + share), "bank": 100}
    )


@pytest.mark.rule("GN-4", "GN-25")
def test_going_on_is_worth_the_bigger_pot_times_its_chance_and_a_call_or_a_pick_is_no_choice():
    assert worths(uncalled(letters("$$X"), 3)) == pytest.approx({"go": 5 / 6 * 300, "stop": 200})
    calling, picking = letters(""), eights("").each("in in in")
    assert worths(calling) == worths(picking) == {}
    assert {*replies(calling, "perfect")} == {*replies(calling, "casual")} == {"good", "bad"}


@pytest.mark.rule("GN-17", "GN-18")
def test_on_the_last_roll_a_board_is_worth_its_pot():
    assert worths(rollers("12", rollers_questions=1).known_by()) == {"3": 100, "1+2": 300}
    take = rollers("12", rollers_questions=2).known_by().each("1+2 3 3").known_by(1)
    # From 3 to 9: a 2 is bad, 3 to 6 take one number, 7 to 11 two, and 12 three.
    assert worths(take) == pytest.approx({"roll": (14 * 600 + 20 * 1000 + 1500) / 36, "bank": 300})


@pytest.mark.rule("GN-18")
def test_a_marker_makes_a_bad_roll_worth_the_pot_as_it_stands():
    take = rollers("11", rollers_questions=2).known_by().known_by(1)
    # Without the 2: a 2 is bad, a 3 takes one number, 4 to 7 two, and 8 to 12 three.
    assert worths(take) == pytest.approx({"roll": (100 + 2 * 300 + 18 * 600 + 15 * 1000) / 36, "bank": 100})


@pytest.mark.rule("GN-17", "GN-18")
def test_a_board_with_a_roll_to_come_counts_an_even_chance_of_being_able_to_bank():
    # Only 7, 8 and 9 are left, for a pot of $2,100. The next takes it to $2,800, 15 times in 36.
    take = rollers("46 56", rollers_questions=4).known_by().each("1+2+3+4 " * 3).known_by().known_by(1)
    with_two_left = [(3600 * ways / 36 + 2800) / 2 for ways in (5 + 4, 6 + 4, 6 + 5)]
    # A new board's one roll: a 2 takes one number, 3 to 5 two, 6 to 9 three, and 10 to 12 four.
    fresh = (100 + 9 * 300 + 20 * 600 + 6 * 1000) / 36
    rolling = (6 * with_two_left[0] + 5 * with_two_left[1] + 4 * with_two_left[2] + 21 * fresh) / 36
    assert worths(take) == pytest.approx({"roll": rolling, "bank": 2100 + fresh})
    assert {*replies(take, "perfect")} == {*replies(take, "casual")} == {"bank"}


@pytest.mark.rule("GN-18")
def test_clearing_a_board_is_worth_its_bonus_and_a_new_board():
    take = rollers("46 56 34 26", rollers_questions=6).known_by().each("1+2+3+4 " * 3)
    take.known_by().known_by().known_by().known_by(1)
    fresh = (100 + 9 * 300 + 20 * 600 + 6 * 1000) / 36
    assert worths(take) == pytest.approx({"roll": 4 / 36 * 5500 + fresh, "bank": 3600 + fresh})


def top_hand(value):
    """Its points, and a share of $600 whose chance falls by 2.5 times for each point short of 21."""
    return value * 50 + 600 / 2.5 ** (21 - value) if value <= 21 else top_hand(0) - 500


def on_20(left):
    take = top_card("", "K♥ Q♥")
    for _ in range(2):
        take.pick().known_by(1).each("top")
    for _ in range(6 - left):
        take.pick().known_by()
    return (take.pick() if left else take).known_by(1)


@pytest.mark.rule("GN-19", "GN-20")
def test_a_last_card_is_worth_the_hands_that_it_could_make():
    """The ace and the 2 are gone from behind the board. The deck has three aces in 40 cards."""
    bust = top_hand(22)
    assert worths(on_20(left=0)) == pytest.approx(
        {"hidden": bust, "top": (3 * top_hand(21) + 37 * bust) / 40, "neither": top_hand(20)}
    )


@pytest.mark.rule("GN-20")
def test_a_question_to_come_is_an_even_chance_of_a_card_for_a_hand_that_wants_one():
    afresh = (top_hand(0) + sum(map(top_hand, range(1, 11))) / 10) / 2
    found = worths(on_20(left=1))
    assert (found["hidden"], found["neither"]) == pytest.approx((afresh - 500, top_hand(20)))


def last_card(deck, *moves, cards=0, solves=True):
    take = gambit(deck, gambit_cards=len(moves) + 1 + cards)
    for move in moves:
        take.known_by().each(f"{move} " * 3)
    return take.known_by(1, 2, 3) if solves else take.known_by()


@pytest.mark.rule("GN-21", "GN-22")
def test_a_card_that_is_seen_is_worth_what_each_hand_then_pays():
    """On 18 against 16, the House loses on an ace or on any of the eight cards that bust it."""
    moves = ("keep", "keep", "give", "give")
    stands = 1200 * 9 / 13
    assert worths(last_card("K♠ 8♠ Q♠ 6♠ 3♠", *moves)) == pytest.approx(
        {"keep": 2000, "give": 0, "freeze": stands}
    )
    assert worths(last_card("K♠ 8♠ Q♠ 6♠ 9♠", *moves)) == pytest.approx(
        {"keep": 0, "give": 1200, "freeze": stands}
    )
    assert worths(last_card("K♠ 8♠ Q♠ 6♠ 2♠", *moves))["give"] == 0, "a tie pays nothing"
    assert worths(last_card("K♠ 8♠ Q♠ 5♠ 2♠", *moves))["freeze"] == pytest.approx(1200 * (1 - 4 * FROM_15))
    assert worths(last_card("K♠ 8♠ Q♠ 6♠ 5♠", *moves))["give"] == 0, "a House on 21 is not bust"


@pytest.mark.rule("GN-21", "GN-22")
def test_an_ace_is_worth_11_where_it_fits_and_a_hand_of_12_may_freeze():
    assert worths(last_card("K♠ A♠", "keep"))["keep"] == worths(last_card("A♠ K♠", "keep"))["keep"] == 2000
    assert worths(last_card("9♠ 2♠ Q♠ 6♠ A♠", "keep", "keep", "give", "give"))["keep"] == pytest.approx(
        1200 * 8 / 13
    )
    assert worths(last_card("K♠ 2♠ Q♠ 7♠ 6♠", "keep", "keep", "give", "give")) == {"keep": 1200, "freeze": 0}


@pytest.mark.rule("GN-21", "GN-22")
def test_a_card_that_is_not_seen_is_worth_the_mean_of_all_thirteen():
    take = last_card("K♠ 8♠ Q♠ 7♠", "keep", "keep", "give", "give", solves=False)
    assert worths(take) == pytest.approx({"keep": (2 * 1200 + 2000) / 13, "freeze": 1200})
    # Keeping a 2 makes 18. The last card is then seen half the time, and kept if it is a 3.
    take = last_card("K♠ 6♠ Q♠ 7♠ 2♠", "keep", "keep", "give", "give", cards=1)
    assert worths(take) == pytest.approx({"keep": 1200 + 800 / 13 / 2, "freeze": 0})
    assert worths(last_card("K♠ A♠", "keep", cards=1))["keep"] == 2000
    assert worths(last_card("K♠ 6♠ Q♠", "give", "give", cards=1))["give"] == 1200


def plain_shelf(house):
    """Each price is $3.49 times its card, which a shopper can hardly mistake."""
    return shelf(house, stock=Stock(groceries=[[Grocery(f"Tin {n}", 349) for n in range(6)]]))


@pytest.mark.rule("GN-15", "GN-16")
def test_a_basket_is_worth_what_the_prices_say_is_in_it():
    take = plain_shelf("10♥")
    found = worths(take)
    assert {len(basket.split("+")) for basket in found} == {2, 3, 4}
    assert (found["1+2"], found["2+3+4"]) == pytest.approx((1200, 0), abs=100)
    # A House that shows a 10 busts 21% of the time, and ends on 17, 18 or 19 11% of the time each.
    assert (found["5+6"], found["2+3"]) == pytest.approx((600 * 0.21, 600 * 0.546), abs=25)
    assert {*replies(take, "perfect", times=1)} <= {basket for basket, worth in found.items() if worth > 1100}
    casual = replies(take, "casual", times=12)
    assert len({*casual}) > 1
    assert sum(found[one] for one in casual) / 12 > sum(found.values()) / len(found)


@pytest.mark.rule("GN-10")
def test_a_casual_bot_errs_only_when_it_is_close():
    assert {*replies(eights(""), "casual")} == {"in", "out"}
    assert {*replies(eights(""), "perfect")} == {
        *replies(eights("", eights_pot=3000, eights_most=9000), "casual")
    }


@pytest.mark.rule("GN-25")
def test_in_the_million_a_casual_bot_goes_on_while_it_is_behind_and_can_get_in_front():
    take = uncalled(final("$$$$$$X", million_comeback=100, million_percent=50), 7)
    assert [{*replies(take, "casual", seat)} for seat in (1, 2)] == [{"stop"}, {"go"}]
    assert {*replies(take, "perfect", 2)} == {"stop"}
    hopeless = uncalled(final("$$$$$$X"), 7)
    assert {*replies(hopeless, "casual", 2)} == {"stop"}


def test_each_daily_challenge_is_one_persons_night_of_five_questions_or_fewer():
    solo = Playing("game-night").programme.show.solo
    for daily in solo.daily:
        take = Playing("game-night", people=1, **solo.rules, **daily)
        assert take.asked == [1]
        assert sum(daily.get(name, 0) for name in ("rollers_questions", "gambit_cards", "hit_me_boards")) <= 5
    assert {"night-crazy-eights", "night-lucky-dice"} & {*solo.games} == set()
