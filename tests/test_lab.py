import doctest
from pathlib import Path

import pytest

from bigboard import lab
from bigboard.engine.audit import audit


def test_the_manual_s_examples_run():
    results = doctest.testfile(
        str(Path(__file__).parents[1] / "docs/programming.md"), module_relative=False, encoding="utf-8"
    )
    assert (results.failed, results.attempted > 10) == (0, True)


def test_a_seed_gives_the_same_show_and_its_log_verifies():
    night = lab.play("gambit-hour", seed=3, bots="casual")
    assert (
        night
        == lab.play("gambit-hour", seed=3, bots="casual")
        != lab.play("gambit-hour", seed=4, bots="casual")
    )
    assert (audit(night.log).fault, "⟦" in "".join(night.lines)) == (None, False)


def test_a_bot_of_one_s_own_plays_only_its_seat_and_only_legal_moves():
    seats = set()
    lab.simulate("semi-final", 20, bots=lambda turn: seats.add(turn.seat), rivals="casual")
    assert seats == {1}
    with pytest.raises(lab.BadInput, match="not one of the options"):
        lab.play("semi-final", bots=lambda turn: "cheat")


@pytest.mark.parametrize(
    ("how", "fix"),
    [
        ({"name": "semi-finals"}, "Did you mean 'semi-final'"),
        ({"bots": "perfct"}, "Did you mean 'perfect'"),
        ({"rules": {"strike": 2}}, "Did you mean 'strikes'"),
        ({"goal": "monee"}, "Did you mean 'money'"),
        ({"season": 5}, "not played in seasons"),
    ],
)
@pytest.mark.parametrize("call", [lab.play, lab.simulate, lab.solve])
def test_a_wrong_name_gets_the_nearest_right_one(call, how, fix):
    with pytest.raises(lab.BadInput, match=fix):
        call(**{"name": "semi-final"} | how)
