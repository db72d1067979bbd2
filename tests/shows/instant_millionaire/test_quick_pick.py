import pytest

from bigboard.engine.errors import BadInput, WrongTime
from tests.kit.take import Stacked, Take


def three_left(**rules):
    stacked = Stacked(order=[3, 1, 2], cylinders=["white ball", "red ball"])
    return Take("quick-pick", stacked, gallery_size=9, **rules)


@pytest.mark.rule("IM-23")
@pytest.mark.parametrize("gallery", [7, 13, 53])
def test_one_cylinder_each_and_one_red_ball(gallery):
    take = Take("quick-pick", gallery_size=gallery)
    assert len(take.options) == gallery - 6
    assert sorted(take.said("draw")[-1].draw.among) == ["red ball"] + ["white ball"] * (gallery - 7)


@pytest.mark.rule("IM-24")
def test_each_takes_a_cylinder_in_the_order_drawn():
    take = three_left()
    assert (take.turn, take.play(1).turn) == (3, 1)
    with pytest.raises(BadInput):
        take.play(1)
    assert (take.play(3).turn, take.options) == (2, ["2"])


@pytest.mark.rule("IM-24")
def test_all_open_together_on_the_cue():
    take = three_left().play(1, 3, 2, "lift", "lift")
    assert not any(box.face for box in take.element("boxes").boxes)
    with pytest.raises(WrongTime):
        take.episode.reply(3, take.prompt.id, "lift")
    take.play("lift")
    opened = {
        sum(bool(box.face) for box in e.elements["boxes"].boxes) for e in take.events if "boxes" in e.elements
    }
    assert opened == {0, 3}


@pytest.mark.rule("IM-25")
@pytest.mark.parametrize(("picks", "winner"), [((1, 3, 2), 2), ((2, 3, 1), 3), ((3, 2, 1), 1)])
def test_everyone_gets_a_thousand_and_the_red_ball_goes_on(picks, winner):
    take = three_left().play(*picks).play_out()
    assert (take.outcome.winner, take.money) == (winner, [1000, 1000, 1000])


def test_the_money_is_a_setting():
    assert three_left(quick_pick_money=5).play_out().money == [5, 5, 5]
