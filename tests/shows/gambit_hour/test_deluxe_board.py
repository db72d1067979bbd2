"""The pot is $2,500, and the ladder's prizes are worth $1,000 to $1,004."""

import pytest

from bigboard.shows.gambit_hour import deluxe_board
from bigboard.shows.gambit_hour.carry_over import Evening, Reign, Season
from tests.shows.gambit_hour.table import Cards, Hour

ALL_FIVE = 5010
PACKAGE = 5000
DELUXE = 100_000
# Tiles that pay nothing when there are fewer than two Half Checks, or whole_check is 0.
DUDS = ["Bonanza", "Half Check", "Half Check"]


def board(tiles, cards="", house="10♦ 7♦", markers=0, reign=None, **rules):
    """Predict the 9 of hearts, cut, and open as many numbers from 1 up as there are cards."""
    evening = Evening(Season(reign=reign or Reign(night=1)), markers=markers)
    hour = Hour(deluxe_board.play, 1, Cards(f"{house} {cards}", tiles=tiles), evening=evening, **rules)
    return hour.play(9, "♥", 1)


def dealt(cards, tiles=DUDS, **how):
    hour = board(tiles, cards, **{"whole_check": 0} | how)
    return hour.play(*range(1, len(cards.split()) + 1))


def pot(hour):
    return hour.element("stakes").amount


@pytest.mark.rule("GH-60")
@pytest.mark.parametrize(("step", "start"), list(enumerate([2500, 5000, 10_000, 25_000, 50_000])))
def test_every_step_of_the_pot_which_climbs_only_after_a_win(step, start):
    won, lost = (board([tile], reign=Reign(night=1, step=step)) for tile in ("Dollar Sign", "Bust"))
    assert (pot(won), [len(podium.hand) for podium in won.element("podiums").podiums]) == (start, [0, 2])
    assert (won.play(1).evening.reign.step, lost.play(1).evening.reign.step) == (min(step + 1, 4), step)


@pytest.mark.rule("GH-61")
def test_the_21_tiles_and_a_card_for_each_turn():
    hour = dealt("2♠ 3♠")
    assert sorted(next(event.draw.among for event in hour.said("draw"))) == sorted(
        [
            *[
                "$500",
                "$750",
                "$1,000",
                "$1,250",
                "$1,500",
                "$1,750",
                "$2,000",
                "♠",
                "♥",
                "♣",
                "♦",
                "Bust",
                "Bonanza",
            ],
            "$500 Times",
            "Dollar Sign",
            "Half Check",
            "Half Check",
            "Double Up",
            "Power Marker",
            "Take Two",
            "Stop or Go",
        ]
    )
    assert hour.scores[0] == 5


@pytest.mark.rule("GH-13", "GH-14", "GH-62", "GH-78", "GH-86")
def test_the_dollar_sign_first():
    hour = board(["Dollar Sign"]).play(1)
    assert hour.money == [3 * 2500 + 25_000 + DELUXE + ALL_FIVE + PACKAGE]
    assert (hour.evening.million_in_play, hour.evening.made_21) == (True, False)
    assert (hour.jackpot("DELUXE"), hour.jackpot("PACKAGE")) == (DELUXE, PACKAGE)


@pytest.mark.rule("GH-63", "GH-78", "GH-79")
@pytest.mark.parametrize(
    ("cards", "extra"),
    [
        ("A♠", ALL_FIVE + DELUXE),
        ("J♠", ALL_FIVE + DELUXE),
        ("9♠", ALL_FIVE),
        ("K♠ 8♠", 1002),
        ("K♠ 2♠", 1000),
    ],
)
def test_the_dollar_sign_later(cards, extra):
    picks = len(cards.split())
    hour = dealt(cards, [*DUDS[:picks], "Dollar Sign"]).play(picks + 1)
    assert (hour.money, hour.evening.million_in_play) == ([2 * 2500 + extra], False)


@pytest.mark.rule("GH-13", "GH-14", "GH-64")
def test_the_bust_tile_loses_everything_and_the_jackpots_grow():
    hour = board(["♠", "Bust"], "2♠", markers=3).play(1, 2)
    assert (hour.money, hour.winner, hour.jackpot("DELUXE"), hour.jackpot("PACKAGE")) == (
        [0],
        None,
        150_000,
        6000,
    )


@pytest.mark.rule("GH-65", "GH-68")
@pytest.mark.parametrize("amount", [500, 750, 1000, 1250, 1500, 1750, 2000])
def test_each_cash_tile_before_and_after_double_up(amount):
    assert pot(dealt("2♠ 3♠", [f"${amount:,}", "Double Up"])) == 2 * (2500 + amount)
    assert pot(dealt("2♠ 3♠", ["Double Up", f"${amount:,}"])) == 5000 + 2 * amount
    assert pot(dealt("2♠", [f"${amount:,}"])) == 2500 + amount


@pytest.mark.rule("GH-66")
@pytest.mark.parametrize(
    ("held", "found", "house", "check", "kept"),
    [
        (0, 1, "7♦", 0, 1),
        (1, 1, "7♦", 10_000, 0),
        (0, 2, "7♦", 10_000, 0),
        (1, 2, "7♦", 10_000, 1),
        (1, 1, "A♦", 0, 1),
        (0, 1, "A♦", 0, 0),
    ],
)
def test_half_checks(held, found, house, check, kept):
    hour = board(
        [*["Half Check"] * found, "Bonanza"], "K♠ Q♠", f"10♦ {house}", reign=Reign(night=1, half_checks=held)
    )
    assert (hour.play(1, 2, "freeze").paid("Half Checks"), hour.evening.reign.half_checks) == (check, kept)


@pytest.mark.rule("GH-67")
@pytest.mark.parametrize("suit", "♠♥♣♦")
def test_suit_money_is_apart_from_the_pot_and_paid_unless_there_is_a_bust(suit):
    def suited(last):
        return dealt(f"K{suit} 5{suit}", [suit, "Double Up", "Bonanza"]).play(last)

    assert [suited(last).paid("suits") for last in ("freeze", "surrender")] == [6000, 6000]
    assert dealt(f"K{suit} 5{suit} Q{suit}", [suit, *DUDS]).money == [0]
    other = "♥" if suit == "♠" else "♠"
    assert dealt(f"K{other} A{suit}", [suit, "Bonanza"]).paid("suits") == 4000


@pytest.mark.rule("GH-69", "GH-70", "GH-74")
def test_a_marker_throws_out_a_busting_card_and_times_counts_the_one_that_joins():
    hour = board(["Power Marker", "Bonanza", "$500 Times"], "K♠ 5♠ Q♠ 4♠").play(1)
    assert (pot(hour), hour.evening.markers) == (7500, 1)
    assert (pot(hour.play(2, 3)), hour.scores[0], hour.evening.markers) == (7500 + 2000, 19, 0)
    assert pot(dealt("A♠ 2♠", ["$500 Times", "Bonanza"])) == 2500 + 5500


@pytest.mark.rule("GH-63", "GH-71")
def test_take_two_opens_two_more_in_turn_and_then_deals_one_card():
    hour = board(["Take Two", "$500", "Double Up"], "4♠").play(1, 3, 2)
    assert (pot(hour), hour.scores[0]) == (6000, 4)
    assert board(["Take Two", "Dollar Sign", "Bust"]).play(1, 2, 3).money == [5000 + ALL_FIVE]
    assert board(["Take Two", "Dollar Sign", "$500"]).play(1, 3, 2).money == [6000 + 1000]


@pytest.mark.rule("GH-72")
def test_stop_or_go():
    def side_game(*moves, **rules):
        return board(["Stop or Go"], "A♠ 4♥ 3♠ 2♣", **rules).play(1, *moves)

    assert (pot(side_game("play-on", "stop")), side_game("play-on", "stop").scores[0]) == (2500 + 250 * 15, 3)
    assert (pot(side_game("play-on", "play-on")), side_game("play-on", "play-on").scores[0]) == (2500, 2)
    assert side_game("play-on", "play-on", stop_or_go_ends_board=True).winner is None


@pytest.mark.rule("GH-73")
def test_the_bonanza_is_earned_only_with_a_win():
    assert [dealt(cards).play("freeze").evening.bonanza for cards in ("K♠ Q♠", "K♠ 2♠")] == [True, False]
    assert not dealt("K♠ Q♠", DUDS[1:]).play("freeze").evening.bonanza


@pytest.mark.rule("GH-75", "GH-78")
@pytest.mark.parametrize(
    ("cards", "money"),
    [
        ("K♠ 5♠ 6♠", 2500 + 25_000 + ALL_FIVE),
        ("K♠ A♥", 5000 + DELUXE + ALL_FIVE),
        ("K♠ A♠", 5000 + DELUXE + ALL_FIVE + PACKAGE),
        ("K♠ 5♠ 7♠", 0),
        ("2♠ 2♥ 2♣ 3♠ 3♥ 3♣", 2500 + 20_000),
        ("2♠ 2♥ 2♣ 3♠ 3♥ 9♣", 2500 + 25_000 + 20_000 + ALL_FIVE),
    ],
)
def test_hands_that_end_the_board_at_once(cards, money):
    hour = dealt(cards, [*DUDS, "$0", "$0", "$0"], cash_tiles=[0] * 7)
    assert (hour.prompt, hour.money) == (None, [money])


@pytest.mark.rule("GH-76", "GH-78")
@pytest.mark.parametrize(
    ("second", "prize"), [("Q♠", 1004), ("9♠", 1003), ("8♠", 1002), ("7♠", 1001), ("6♠", 1000), ("2♠", 1000)]
)
def test_every_step_of_the_ladder(second, prize):
    assert board(DUDS, f"K♠ {second} K♥", "10♦ 6♦").play(1, 2, "freeze").money == [2500 + prize]


@pytest.mark.rule("GH-76")
def test_a_freeze_needs_12_and_a_tie_pays_but_is_no_win():
    assert "freeze" not in dealt("5♠ 6♠").options
    ends = [dealt(f"K♠ {second}").play("freeze") for second in ("8♠", "7♠", "6♠")]
    assert [(hour.money, hour.winner) for hour in ends] == [([3502], 1), ([2000], None), ([0], None)]


@pytest.mark.rule("GH-77")
def test_surrender():
    assert "surrender" not in board(DUDS).options
    assert board(DUDS, house="A♦ 7♦").play("surrender").money == [1250]
    hour = dealt("2♠", ["$500"], surrender_share=0.29).play("surrender")
    assert (hour.money, hour.winner) == ([870], None)


@pytest.mark.rule("GH-83", "GH-86")
def test_the_million_is_on_when_the_predicted_card_is_in_a_21():
    evenings = [dealt(cards).evening for cards in ("K♠ 9♥ 2♠", "K♠ 9♠ 2♠", "K♠ A♥")]
    assert [(one.made_21, one.million_in_play) for one in evenings] == [
        (True, True),
        (True, False),
        (True, False),
    ]
    assert not dealt("K♠ 9♥").play("freeze").evening.million_in_play


@pytest.mark.rule("GH-72")
def test_stopping_in_time_is_safe_even_when_a_loss_would_end_the_board():
    hour = board(["Stop or Go"], "4♠ 3♥", stop_or_go_ends_board=True).play(1, "stop")
    assert (hour.winner, pot(hour), hour.scores[0]) == ("nobody yet", 3500, 3)


@pytest.mark.rule("GH-60")
def test_any_of_the_52_cards_may_be_predicted():
    hour = Hour(deluxe_board.play, 1, Cards())
    assert (hour.options, hour.play(13).options) == ([str(rank) for rank in range(1, 14)], [*"♠♥♣♦"])


@pytest.mark.rule("GH-60", "GH-81")
def test_in_an_episode_the_key_and_the_car_are_picked_before_the_board():
    hour = Hour(deluxe_board.play, 1, Cards(), evening=Evening(Season(reign=Reign(night=1)), step="Deluxe"))
    assert (hour.options, hour.play("M").options) == ([*"GAMBIT"], [*"12345"])
    assert (hour.play(2).evening.car, hour.evening.reign.key) == (hour.evening.reign.cars[1].name, "M")


@pytest.mark.rule("GH-76", "GH-77")
def test_a_hand_of_12_may_freeze_and_only_a_win_is_announced_as_one():
    ends = [board(DUDS, "K♠ 2♠ K♥", "10♦ 6♦").play(1, 2, move) for move in ("freeze", "surrender")]
    assert [[event.banner.amount for event in hour.said("board-won")] for hour in ends] == [[3500], []]
