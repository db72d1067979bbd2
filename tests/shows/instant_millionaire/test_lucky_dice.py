import pytest

from bigboard.engine.errors import BadInput
from tests.kit.take import Stacked, Take


def hiding(dice, **rules):
    return Take("lucky-dice", Stacked(boxes=dice.split()), **rules)


def line(take):
    return take.element("stakes").amount


@pytest.mark.rule("IM-18")
def test_twenty_boxes_hide_ten_sevens_and_each_other_total():
    take = hiding("")
    pairs = [list(map(int, dice.split("+"))) for dice in take.said("draw")[-1].draw.among]
    assert sorted(map(sum, pairs)) == [2, 3, 4, 5, 6, *[7] * 10, 8, 9, 10, 11, 12]
    assert all(1 <= pips <= 6 for pair in pairs for pips in pair)
    assert len(take.options) == 20


@pytest.mark.rule("IM-19")
def test_everyone_and_the_line_start_with_a_thousand():
    take = hiding("")
    assert (take.money, line(take)) == ([1000, 1000, 1000], 1000)


@pytest.mark.rule("IM-20")
def test_a_success_builds_the_line_and_a_seven_is_a_strike():
    take = hiding("4+4 3+4").play(1)
    assert (take.money, line(take)) == ([1100, 1000, 1000], 2008)
    take.play("again", 2)
    assert (take.money, line(take), take.turn, len(take.said("strike"))) == ([1100, 1000, 1000], 2008, 2, 1)


@pytest.mark.rule("IM-21", "IM-22")
@pytest.mark.parametrize(
    ("last_two", "winner", "money"),
    [
        ("4+4 4+5", 2, [1200, 5040, 1000]),
        ("5+5 4+5", 2, [1200, 5042, 1000]),
        ("5+5 3+3", None, [1200, 1200, 1000]),
    ],
)
def test_forty_or_more_wins_the_line_at_once(last_two, winner, money):
    take = hiding(f"6+6 5+6 {last_two}").play(1, "again", 2, "pass", 3, "again", 4)
    assert (take.outcome and take.outcome.winner, take.money) == (winner, money)


@pytest.mark.rule("IM-22")
def test_the_last_one_in_gets_the_line_as_it_stands():
    assert hiding("2+3 3+4 3+4", strikes=1).play(1, "again", 2, 3).money == [1100, 1000, 2005]


def test_the_amounts_and_the_board_are_settings():
    take = hiding("6+6", dice_sevens=3, dice_line_start=500, dice_line_step=200, dice_target=12)
    assert len(take.options) == 13
    assert take.play(1).money[0] == 712


def test_a_line_whose_last_digits_would_not_count_the_dice_is_refused():
    with pytest.raises(BadInput, match="whole hundreds"):
        hiding("", dice_line_step=250)
