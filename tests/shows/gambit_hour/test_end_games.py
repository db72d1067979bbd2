"""The car game, Gambit Bonanza and Half & Half."""

import pytest

from bigboard.props.prizes import Prize
from bigboard.shows.gambit_hour import bonanza, car_game, half_and_half
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from tests.kit.take import Stock
from tests.shows.gambit_hour.table import Cards, Hour
from tests.shows.high_rollers.table import loaded

CARS = [Prize(name, 20_000, "car") for name in "VWXYZ"]


def at_the_cars(*keys, night=1, gone="", trunk="V", **evening):
    """The champion has the key G, and has picked the car V."""
    reign = Reign(night=night, key="G", cars=CARS, cars_gone=list(gone))
    chance = Cards(key=tuple([key] for key in keys), trunk=[trunk])
    return Hour(
        car_game.play, 1, chance, evening=Evening(Season(reign=reign), step="Cars", car="V", **evening)
    )


@pytest.mark.rule("GH-80", "GH-81")
def test_a_new_champion_picks_one_of_six_keys_and_one_of_five_cars_of_one_make():
    hour = Hour(car_game.play, 1, Cards(), stock=Stock())
    assert (hour.options, hour.play("B").options) == ([*"GAMBIT"], [*"12345"])
    assert len({car.make for car in hour.evening.reign.cars}) == 1
    assert sorted(hour.play(2, "turn").said("draw")[-1].draw.among) == ["dead"] * 5 + ["starts"]


@pytest.mark.rule("GH-82")
@pytest.mark.parametrize("gone", ["", "W", "WX", "WXY", "WXYZ"])
def test_a_car_that_does_not_start_is_gone_and_the_odds_improve(gone):
    hour = at_the_cars("dead", gone=gone).play("turn")
    assert len(hour.said("draw")[-1].draw.among) == 5 - len(gone) + 1
    reign = hour.evening.reign
    assert (reign.cars_gone, reign.key, hour.money) == (
        ([], "", [0]) if len(gone) == 4 else ([*gone, "V"], "G", [0])
    )


@pytest.mark.rule("GH-83")
def test_a_21_earns_a_second_car_if_one_is_left():
    hour = at_the_cars("dead", "starts", made_21=True).play("turn")
    assert hour.options == [*"2345"]
    assert hour.play(3, "turn", "keep").money == [20_000]
    assert len(hour.said("draw")[-1].draw.among) == 5
    assert at_the_cars("dead", gone="WXYZ", made_21=True).play("turn").prompt is None


@pytest.mark.rule("GH-6", "GH-84")
@pytest.mark.parametrize(("night", "cash"), [(1, 0), (2, 50_000), (3, 100_000), (4, 250_000)])
def test_before_the_fifth_night_a_car_is_kept_or_given_back_with_its_cash(night, cash):
    kept, returned = (
        at_the_cars("starts", night=night, gone="W").play("turn", move) for move in ("keep", "give")
    )
    assert (kept.money, kept.evening.retires) == ([20_000 + cash], True)
    reign = returned.evening.reign
    assert (returned.money, returned.evening.retires, reign.cars_gone, reign.key) == ([0], False, [], "")


@pytest.mark.rule("GH-84", "GH-85")
def test_on_the_fifth_night_a_21_needs_no_try():
    assert at_the_cars(night=5, made_21=True).money == [520_000]
    hour = at_the_cars("starts", night=5).play("turn")
    assert (hour.prompt, hour.money) == (None, [520_000])


@pytest.mark.rule("GH-86")
def test_the_million_is_in_one_trunk_and_replaces_the_nights_cash():
    hour = at_the_cars("starts", night=2, gone="W", million_in_play=True).play("turn")
    assert (hour.prompt, hour.money, hour.evening.retires) == (None, [1_020_000], True)
    assert hour.said("draw")[0].draw.among == tuple("VXYZ")
    assert at_the_cars("starts", night=2, trunk="X", million_in_play=True).play("turn", "keep").money == [
        70_000
    ]
    assert at_the_cars(night=5, made_21=True, million_in_play=True).money == [1_020_000]


def rolling(rolls, cards, turns=None):
    """The totals 2 to 12 hide the amounts in order: 3 and 4 hide $200, 5 $250, 7 $300, and 11 and 12 $500."""
    hour = Hour(bonanza.play, 1, Cards(cards, cut=False, die=loaded(rolls)))
    return hour.play(*["play-on"] * (turns or len(rolls.split())))


def pot(hour):
    return hour.element("stakes").amount


@pytest.mark.rule("GH-87", "GH-90")
def test_the_amounts_and_the_advertised_top_prize():
    hour = rolling("56 66", "K♠ A♠")
    assert hour.said("draw")[1].draw.among == tuple(
        f"${n}" for n in (150, 200, 200, 250, 250, 300, 350, 400, 450, 500, 500)
    )
    assert hour.money == [21_000]


@pytest.mark.rule("GH-88")
def test_an_ace_counts_as_the_hand_now_uses_it_and_the_richest_is_the_eleven():
    assert pot(rolling("12 34", "A♠ 5♠")) == 200 * 11 + 300 * 5
    assert pot(rolling("12 34 56", "A♠ 5♠ 9♠")) == 200 + 300 * 5 + 500 * 9
    assert pot(rolling("12 56", "A♠ A♥")) == 200 + 500 * 11


@pytest.mark.rule("GH-89")
def test_power_chips():
    assert (pot(rolling("12 12", "2♠ 3♠")), rolling("12 12", "2♠ 3♠").scores[0]) == (400, 5)
    assert pot(rolling("13 22 34", "2♠ 3♠", turns=2)) == 400 + 900, "the double's own chip buys the next roll"
    refused = rolling("22 34 56", "K♠ 5♠ Q♠ 2♠")
    assert (pot(refused), refused.element("podiums").podiums[0].tallies) == (2000 + 1500 + 1000, ())


@pytest.mark.rule("GH-90")
@pytest.mark.parametrize(
    ("house", "paid"), [("K♥ 7♥", 7000), ("K♥ 8♥", 4400), ("K♥ 9♥", 1800), ("K♥ 6♥ Q♥", 7000)]
)
def test_the_wager(house, paid):
    hour = rolling("12 34", f"K♠ 8♠ {house}").play("freeze")
    assert (hour.prompt.form.least, hour.prompt.form.most, hour.scores) == (2200, 4400, [18, 0])
    assert hour.play(2600).money == [paid]


@pytest.mark.rule("GH-90")
def test_there_is_no_freezing_under_12_and_a_bust_pays_nothing():
    assert rolling("12 34", "5♠ 6♠").options == ["play-on"]
    assert rolling("12 34 56", "K♠ 6♠ Q♠").money == [0]


@pytest.mark.rule("GH-91")
@pytest.mark.parametrize(
    ("pair", "prize"),
    [
        ("½ car,½ car", 14_000),
        ("$25,000", 25_000),
        ("00,$25", 2500),
        ("$25,0", 250),
        ("½ car,$25", 25),
        ("0,000", 0),
        ("½ car,00", 0),
    ],
)
def test_half_and_half(pair, prize):
    assert Hour(half_and_half.play, 1, Cards(letters=pair.split(","))).play(1, 2).money == [prize]


@pytest.mark.rule("GH-89")
def test_a_chip_buys_one_more_roll_and_is_then_gone():
    hour = rolling("11 22 13 34 13 56 13", "2♠ 3♠ 4♠ 2♥ 3♥", turns=5)
    assert pot(hour) == 150 * 2 + 200 * 3 + 300 * 4 + 500 * 2
    assert (hour.scores[0], len(hour.said("chip-rolls-again"))) == (14, 2)


@pytest.mark.rule("GH-90")
def test_from_12_the_least_wager_is_half_the_pot_rounded_up():
    hour = Hour(bonanza.play, 1, Cards("K♠ 3♠", cut=False, die=loaded("12 34")), bonanza_amounts=[1] * 11)
    assert hour.play("play-on", "play-on", "freeze").prompt.form.least == 7
    assert rolling("12 34", "K♠ 2♠").options == ["play-on", "freeze"]


@pytest.mark.rule("GH-90")
def test_only_21_or_beating_the_house_is_a_win():
    wagers = [rolling("12 34", f"K♠ 8♠ K♥ {rank}♥").play("freeze", 2200) for rank in (7, 8, 9)]
    ends = [rolling("12 34", "K♠ A♠"), *wagers, rolling("12 34 56", "K♠ 6♠ Q♠")]
    assert [(hour.winner, len(hour.said("bonanza-won"))) for hour in ends] == [(1, 1)] * 2 + [(None, 0)] * 3


@pytest.mark.rule("GH-84", "GH-86")
@pytest.mark.parametrize(
    ("trunk", "falls", "reason"), [("V", "The million", "in the trunk"), ("W", "A car", "with the car")]
)
def test_the_cash_is_on_record_as_the_million_or_as_the_nights(trunk, falls, reason):
    hour = at_the_cars("starts", night=2, trunk=trunk, million_in_play=True)
    assert hour.element("stakes").amount == 70_000
    assert hour.play("turn").episode.table.fallen == [falls]
    assert hour.paid(reason) == hour.money[0] - 20_000 > 0
