"""A game, in whichever edition."""

import pytest

from bigboard.engine.errors import BadInput
from bigboard.questions.packs.entry_types import Question
from tests.kit.take import Stock
from tests.shows.high_rollers.table import CLEARED, CLEARING, Match, named_prizes

CAPITAL = Question("multiple-choice", "What is the capital of Kenya?", "Nairobi", ("Kampala", "Lusaka"))


@pytest.mark.rule("HR-1")
@pytest.mark.parametrize("edition", ["1974", "1974-faces", "1978", "1987"])
def test_the_board_holds_one_to_nine(edition):
    assert Match(edition=edition).lit == [1, 2, 3, 4, 5, 6, 7, 8, 9]


@pytest.mark.rule("HR-2")
def test_every_roll_has_a_toss_up_before_it():
    stock = Stock()
    match = Match("45", stock=stock)
    assert (match.prompt.is_race, match.prompt.seats) == (True, (1, 2))
    assert match.rolls(1, "9").prompt.is_race
    assert [one.kinds for one in stock.asked if one.name == "question"] == [
        ("multiple-choice", "true-false")
    ] * 2


@pytest.mark.rule("HR-2")
def test_a_buzz_stops_the_reading_but_shows_every_choice():
    match = Match(stock=Stock(question=[CAPITAL])).by(2, "buzz", heard=0.15)
    card = match.element("question")
    assert (card.text, sorted(card.choices)) == ("What is the…", ["Kampala", "Lusaka", "Nairobi"])
    assert (match.turn, len(match.options)) == (2, 3)


@pytest.mark.rule("HR-3")
def test_a_right_answer_takes_control_and_a_wrong_or_late_one_gives_it_away():
    assert Match().buzz(2).turn == 2
    assert Match().buzz(2, right=False).turn == 1
    assert Match().by(2, "buzz").play(None).turn == 1


@pytest.mark.rule("HR-3")
def test_after_three_silent_questions_a_coin_decides():
    match = Match(draws={"coin": [2]}).play(None, None)
    assert match.prompt.is_race
    assert (match.play(None).turn, match.options) == (2, ["roll", "pass"])
    assert len({event.elements["question"].text for event in match.said("toss-up")}) == 3


@pytest.mark.rule("HR-4")
def test_an_opponent_who_is_passed_the_dice_must_roll():
    match = Match("45").buzz(1).play("pass")
    assert (match.turn, match.options) == (2, ["roll"])
    assert match.play("roll").turn == 2


@pytest.mark.rule("HR-5")
def test_any_numbers_that_add_up_come_off_for_good():
    match = Match("45 36").rolls(1)
    assert match.options == ["9", "1+8", "2+7", "3+6", "4+5", "1+2+6", "1+3+5", "2+3+4"]
    with pytest.raises(BadInput):
        match.play("4+4")
    assert match.play("1+2+6").lit == [3, 4, 5, 7, 8, 9]
    assert match.rolls(2).options == ["9", "4+5"]


@pytest.mark.rule("HR-6")
def test_a_total_that_cannot_be_made_loses():
    assert Match("12 12").rolls(1, "1+2").rolls(1, "3").outcome is None
    assert Match("12 12 12").rolls(1, "1+2").rolls(1, "3").rolls(2).outcome.winner == 1
    assert Match("12 12 12").rolls(1, "1+2").rolls(1, "3").rolls(1).outcome.winner == 2


@pytest.mark.rule("HR-7")
def test_the_last_number_wins():
    match = Match(CLEARING)
    for removal in CLEARED[:-1]:
        match.rolls(1, removal)
    assert match.rolls(2, CLEARED[-1]).outcome.winner == 2


@pytest.mark.rule("HR-8")
def test_markers_add_up_and_each_saves_one_bad_roll_with_no_new_question():
    match = Match("11 22 12 12 12 45").rolls(1, "2").rolls(1, "1+3").rolls(1)
    assert (len(match.said("saved")), match.outcome.winner) == (2, 2)
    saved = Match("11 22 12 45").rolls(1, "2").rolls(1, "1+3").rolls(1)
    assert (saved.prompt.text, saved.turn) == ("Make 9", 1)


@pytest.mark.rule("HR-8")
def test_a_marker_is_the_rollers_own_and_a_bad_double_saves_itself():
    assert Match("22 12 12").rolls(1, "1+3").rolls(2).outcome.winner == 1
    assert Match("12 11 45").rolls(1, "1+2").rolls(2).prompt.text == "Make 9"
    assert Match("12 11", insurance=False).rolls(1, "1+2").rolls(2).outcome.winner == 1


@pytest.mark.rule("HR-9")
def test_the_winner_keeps_their_credits_or_gets_a_hundred_and_the_losers_lapse():
    for loser, money in ((2, [1000, 0]), (1, [0, 100])):
        match = Match("24 12", stock=named_prizes("ABC")).rolls(1, "1+2+3").rolls(loser)
        assert match.money == money


def test_those_who_wait_see_the_risk_and_the_roller_sees_what_each_choice_leaves():
    match = Match("12").rolls(1)
    leaves = {option["id"]: option for option in match.prompt.describe()["options"]}["1+2"]
    assert leaves["risk"] == "Next roll: 3% risk"
    assert [total for total, good in leaves["preview"]["totals"].lamps if not good] == ["2"]
    assert match.play("1+2").element("totals").note == "3% risk of a bad roll"
