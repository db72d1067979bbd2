"""Control and strikes, in all three games that have them."""

import pytest

from bigboard.engine.errors import BadInput
from bigboard.kit import Seating
from tests.kit.take import Stacked, Take

# Boxes 1 to 3 are successes, and boxes 4 to 11 are strikes.
LOW = ["3♠", "3♥", "3♣", "3♦", "2♠", "2♥", "2♣", "2♦"]
BOARDS = {
    "crazy-eights": {"cards": LOW, "boxes": ["8♠", "8♥", "8♣", *LOW]},
    "lucky-dice": {"boxes": ["1+1", "1+2", "2+2", *["3+4", "2+5", "1+6"] * 2, "3+4", "2+5"]},
    "semi-final": {"boxes": ["red ball"] * 3 + ["empty"] * 8},
}


in_each_game = pytest.mark.parametrize("game", BOARDS)


def stacked(game, order=(1, 2, 3), **rules):
    return Take(game, Stacked(order=list(order), **BOARDS[game]), **rules)


def strikes(take):
    return [podium.strikes for podium in take.element("podiums").podiums]


@pytest.mark.rule("IM-7")
@in_each_game
def test_three_take_turns_in_the_order_drawn(game):
    take = stacked(game, order=(2, 3, 1))
    assert take.programme.seating == Seating(3, 3)
    assert [take.turn, take.play(4).turn, take.play(5).turn, take.play(6).turn] == [2, 3, 1, 2]


@pytest.mark.rule("IM-8")
@in_each_game
def test_whoever_gains_control_must_open_a_closed_box(game):
    take = stacked(game)
    with pytest.raises(BadInput):
        take.play("pass")
    take.play(1, "pass")
    assert take.turn == 2
    for illegal in ("pass", 1, 99):
        with pytest.raises(BadInput):
            take.play(illegal)
    assert "pass" not in take.play(4).options


@pytest.mark.rule("IM-9")
@in_each_game
def test_after_a_success_they_open_another_or_pass(game):
    take = stacked(game).play(1)
    assert (take.turn, take.options) == (1, ["again", "pass"])
    assert take.play("again", 2).turn == 1
    assert take.play("pass").turn == 2
    assert strikes(take) == [0, 0, 0]


@pytest.mark.rule("IM-9", "IM-10")
@in_each_game
def test_the_third_strike_puts_a_contestant_out_and_control_skips_them(game):
    take = stacked(game).play(4)
    assert (strikes(take), take.turn) == ([1, 0, 0], 2)
    take.play(5, 6, 7, 8, 1, "pass")
    assert take.scene.players == (1, 2, 3)
    take.play(9)
    assert (strikes(take), take.scene.players, take.turn) == ([3, 2, 1], (2, 3), 2)
    assert take.play(2, "pass", 3, "pass").turn == 2


@pytest.mark.rule("IM-11")
@in_each_game
def test_the_last_one_in_wins_at_once(game):
    take = stacked(game).play(4, 5, 6, 7, 8, 9, 10)
    assert take.outcome is None
    assert take.play(11).outcome.winner == 3


@in_each_game
def test_the_strike_limit_is_a_setting(game):
    assert stacked(game, strikes=1).play(4, 5).outcome.winner == 3


def test_going_again_says_what_it_risks():
    take = Take("semi-final", Stacked(boxes=["red ball"] * 4), strikes=1).play(
        1, "again", 2, "again", 3, "again", 4
    )
    again, passing = take.prompt.describe()["options"]
    assert again["risk"] == "89% risk of going out; 11% to win now"
    assert passing["risk"] == "⟦2⟧ must open the next box"
