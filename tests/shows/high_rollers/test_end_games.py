"""The match, the Big Numbers and the mini-games."""

import pytest

from bigboard.props.prizes import Prize
from bigboard.shows.high_rollers.by_post import Standing
from bigboard.shows.high_rollers.game import Season
from tests.kit.take import Stock
from tests.shows.gambit_hour.table import Cheapest
from tests.shows.high_rollers.table import CLEARED, CLEARING, Match

QUICK_GAME = "24 12 "
CAR = Prize("Car", 9000, "car")


def lost_by(match, *losers):
    for loser in losers:
        match.rolls(1, "1+2+3").rolls(loser)
    return match


def big_numbers(rolls, *removals, edition="1987", **how):
    match = Match(rolls, "big-numbers", edition, **how)
    for removal in removals:
        match.play("roll", removal)
    return match


@pytest.mark.rule("HR-10")
def test_two_games_win_the_match_and_the_beaten_contestant_keeps_what_they_won():
    match = lost_by(Match(QUICK_GAME * 4, "high-rollers"), 2, 1)
    kept = match.money[0]
    assert match.prompt.is_race
    assert (lost_by(match, 1).turn, match.scene.backdrop.layout) == (2, "big-numbers")
    match.play("roll", "1+2+3", "roll")
    assert (match.outcome.champion, match.money[0]) == (2, kept)
    assert kept >= 500


@pytest.mark.rule("HR-8", "HR-11")
def test_markers_go_back_after_a_game_so_the_champion_starts_with_none():
    match = Match("33 12 33 12 24 12", "high-rollers")
    lost_by(match, 2, 2).play("roll", "1+2+3", "roll")
    assert match.outcome
    assert not match.said("saved")


@pytest.mark.rule("HR-11")
def test_the_champion_rolls_alone_with_insurance_and_no_questions():
    match = big_numbers("33 12 45", "1+2+3").play("roll")
    assert (match.prompt.text, len(match.said("saved")), match.said("toss-up")) == ("Make 9", 1, [])


@pytest.mark.rule("HR-12", "HR-18", "HR-26", "HR-31")
@pytest.mark.parametrize(
    ("edition", "prize"), [("1974", 10_000), ("1974-faces", 10_000), ("1978", 14_000), ("1987", 10_000)]
)
def test_a_cleared_board_wins_the_grand_prize_in_place_of_the_hundreds(edition, prize):
    stock = Stock(prizes=[[CAR]])
    match = big_numbers(CLEARING, *CLEARED, edition=edition, stock=stock)
    assert (match.money, match.outcome.winner) == ([prize], 1)
    assert [(one.kinds, one.least) for one in stock.asked] == [(("car",), 5001)] * (edition == "1978")


@pytest.mark.rule("HR-13", "HR-14")
@pytest.mark.parametrize(
    ("edition", "prize"), [("1974", 0), ("1974-faces", 300), ("1978", 300), ("1987", 300)]
)
def test_a_bad_roll_pays_a_hundred_a_number_unless_the_money_is_at_risk(edition, prize):
    match = big_numbers(QUICK_GAME, "1+2+3", edition=edition)
    assert ("stop" in match.options) == (edition == "1974")
    assert match.play("roll").money == [prize]


@pytest.mark.rule("HR-14")
def test_with_money_at_risk_the_champion_may_stop_after_a_good_roll():
    assert big_numbers("", money_at_risk=True).options == ["roll"]
    assert big_numbers("45", "4+5", money_at_risk=True).play("stop").money == [200]


@pytest.mark.rule("HR-15")
@pytest.mark.parametrize("edition", ["1974", "1987"])
def test_with_only_the_one_left_it_ends_and_pays_for_eight(edition):
    match = big_numbers("45 35 34 56 45", *CLEARED[:-1], "2+3+4", edition=edition)
    assert (match.prompt, match.money) == (None, [800])


@pytest.mark.rule("HR-32")
@pytest.mark.parametrize(
    ("edition", "champion", "retires", "matches"),
    [("1987", 1, True, 0), ("1978", 1, False, 5), ("1987", 2, False, 1)],
)
def test_a_fifth_match_brings_a_car_and_retirement_in_1987(edition, champion, retires, matches):
    match = Match(
        QUICK_GAME * 3, "high-rollers", edition, carry=Season(matches=4), champion=champion, mini_game_every=0
    )
    lost_by(match, 2, 2).play("roll", "1+2+3", "roll")
    assert (match.outcome.champion, match.outcome.carry.matches) == (None if retires else 1, matches)
    assert [event.money[0].amount > 5000 for event in match.said("retires")] == [True] * retires


def mini_game(name, rolls, prizes):
    return Match(rolls, name, "1987", stock=Stock(prizes=[prizes]))


@pytest.mark.rule("HR-30")
@pytest.mark.parametrize(("rolls", "prize"), [("1246353", 1000), ("1352464", 4321)])
def test_dice_derby(rolls, prize):
    match = mini_game("dice-derby", rolls, [Prize("Trip", 4321, "trip")]).play(*["roll"] * 6)
    assert match.play("roll").money == [prize]


@pytest.mark.rule("HR-30")
def test_it_takes_two():
    match = mini_game("it-takes-two", "3515", [Prize(str(n), 11 * n) for n in range(1, 7)])
    assert match.play(*["roll"] * 4).money == [55]


@pytest.mark.rule("HR-30")
@pytest.mark.parametrize(("called", "prize"), [(4, 9000), (5, 0)])
def test_lucky_number(called, prize):
    assert mini_game("lucky-number", "4", [CAR]).play(called, "roll").money == [prize]


@pytest.mark.rule("HR-30")
@pytest.mark.parametrize(("roll", "prize"), list(enumerate([6001, 6002, 6003, 6004, 6005, 100], start=1)))
def test_car_lot(roll, prize):
    cars = [Prize(f"Car {n}", 6000 + n, "car") for n in range(1, 6)]
    assert mini_game("car-lot", str(roll), cars).play("roll").money == [prize]


@pytest.mark.rule("HR-30")
@pytest.mark.parametrize(
    ("name", "moves", "best", "worse", "asked"),
    [
        ("dice-derby", [], "2222", "1111", (1, 3000, ("trip",))),
        ("it-takes-two", [], "66", "11", (6, 500, ("item", "trip", "boat"))),
        ("lucky-number", [4], "4", "5", (1, 5001, ("car",))),
        ("car-lot", [], "5", "6", (5, 5001, ("car",))),
    ],
)
def test_what_each_mini_game_offers_and_only_its_best_result_is_a_win(name, moves, best, worse, asked):
    for rolls, winner in ((best, 1), (worse, None)):
        match = Match(rolls, name, "1987", stock=(stock := Cheapest())).play(*moves, *["roll"] * len(rolls))
        assert (match.outcome.winner, [match.outcome.prize]) == (winner, match.money)
        assert [(one.count, one.least, one.kinds) for one in stock.asked] == [asked]


@pytest.mark.rule("HR-10", "HR-29")
def test_the_season_counts_every_game_and_the_stage_numbers_them():
    match = lost_by(Match(QUICK_GAME * 4, "high-rollers", carry=Season(games=6)), 2, 1)
    assert match.scene.backdrop.title == "Game 3"
    assert [one.tallies[0].count for one in match.element("podiums").podiums] == [1, 1]
    assert lost_by(match, 1).play("roll", "1+2+3", "roll").outcome.carry.games == 9


@pytest.mark.rule("HR-32")
@pytest.mark.parametrize("edition", ["1974", "1974-faces", "1978"])
def test_the_other_editions_put_no_limit_on_a_reign(edition):
    assert Match(name="high-rollers", edition=edition).programme.rules.retire_after == 0


def test_a_season_that_is_under_way_starts_from_the_matches_that_were_given():
    match = Match(QUICK_GAME * 3, "high-rollers", carry=Standing(matches=3).carry(), champion=1)
    assert lost_by(match, 2, 2).play("roll", "1+2+3", "roll").outcome.carry.matches == 4
