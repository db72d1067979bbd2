"""The host can put things right for as long as the show is on air."""

import pytest

from bigboard.engine.audit import audit
from bigboard.engine.errors import WrongTime
from bigboard.studio.commands.amending import Correct, Undo
from bigboard.studio.commands.hosting import GoOn
from tests.kit.rehearsal import Rehearsal


def after_the_last_move(**booking):
    show = Rehearsal("millionaire-bonus", untimed=True, **booking)
    show.until(lambda: show.room.script.has_ended)
    return show


@pytest.mark.parametrize("restarts", [False, True])
def test_the_last_move_can_be_undone_and_the_money_corrected_until_the_curtain(restarts):
    show = after_the_last_move()
    if restarts:
        show.restart()
    show.do(Undo(entry=show.console["moves"][0]["entry"]))
    assert show.until_asked()
    show.until(lambda: show.room.script.has_ended)
    show.do(Correct(seat=1, amount=7))
    show.finish()
    view = show.view()
    assert view["scene"]["elements"]["standings"]["podiums"][0]["amount"] == view["winnings"]["Ann"]
    assert view["winnings"]["Ann"] % 10 == 7
    assert audit(show.log()).fingerprint == view["fingerprint"] is not None
    with pytest.raises(WrongTime):
        show.do(Correct(seat=1, amount=7))


def test_a_show_that_ended_while_the_studio_was_off_closes_when_it_is_loaded():
    show = after_the_last_move()
    show.restart(after=3600)
    show.wait(0)
    assert audit(show.log()).fault is None


def test_a_person_who_hosts_brings_the_curtain_down():
    show = after_the_last_move(hosting="person")
    while show.room.playback.is_behind:
        show.do(GoOn(seq=show.view()["seq"]))
    show.wait(600)
    show.finish()
    assert show.room.record.entries[-2].input.__class__.__name__ == "WentOn"


def test_a_correction_is_undone_once_and_leaves_the_moves_alone():
    show = Rehearsal("millionaire-bonus", pace="instant", untimed=True)
    before = show.view()["winnings"]
    show.do(Correct(seat=1, amount=500, reason="a slip"))
    (listed,) = show.console["corrections"]
    assert listed["what"] == "$500 for Ann: a slip"
    show.do(Undo(entry=listed["entry"]))
    show.restart()
    assert (show.view()["winnings"], show.console["corrections"]) == (before, [])
    with pytest.raises(WrongTime):
        show.do(Undo(entry=listed["entry"]))


def test_a_move_is_named_by_what_was_chosen():
    show = Rehearsal("crazy-eights", "ABC", pace="instant", untimed=True)
    show.reply(seat := show.people_asked()[0], "7")
    assert show.console["moves"][0]["what"] == f"{'ABC'[seat - 1]}: Box 7"
