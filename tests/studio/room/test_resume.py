"""A later release may change the rules. History must still open."""

import pytest

from bigboard.engine import registry
from bigboard.engine.errors import WrongTime
from bigboard.engine.table import Table
from bigboard.props import dice
from bigboard.shows.instant_millionaire import control, crazy_eights
from bigboard.shows.instant_millionaire.lines.control import PICK
from bigboard.studio.commands.hosting import Retake
from tests.kit.rehearsal import Rehearsal


@pytest.fixture
def in_the_dice_game():
    rehearsal = Rehearsal("instant-millionaire", "ABCDEF", pace="instant")
    rehearsal.until(lambda: rehearsal.view()["scene"]["backdrop"]["layout"] == "lucky-dice")
    rehearsal.reply(rehearsal.people_asked()[0])
    return rehearsal


def broken(*_):
    raise RuntimeError("a bug in the rules")


def test_a_finished_game_is_never_run_again(in_the_dice_game, monkeypatch):
    before = in_the_dice_game.view()
    monkeypatch.setattr(crazy_eights.CrazyEights, "__init__", broken)
    in_the_dice_game.restart()
    assert in_the_dice_game.view() == before


def test_new_wording_does_not_stop_a_game(in_the_dice_game, monkeypatch):
    before = in_the_dice_game.view()
    monkeypatch.setattr(PICK, "lines", ("Something new.",))
    in_the_dice_game.restart()
    assert in_the_dice_game.view() == before


def test_a_new_reason_for_a_payment_does_not_stop_crazy_eights(monkeypatch):
    def reasons(events):
        return {payment.reason for event in events for payment in event.money}

    rehearsal, unchanged = (Rehearsal("crazy-eights", "ABC", pace="instant") for _ in range(2))
    unchanged.finish()
    rehearsal.until(lambda: "a success" in reasons(rehearsal.room.record.events))
    before, old_events, pay = rehearsal.view(), rehearsal.room.record.events, Table.pay
    monkeypatch.setattr(Table, "pay", lambda table, seat, amount, _: pay(table, seat, amount, "new words"))
    rehearsal.restart()
    assert (rehearsal.view(), before["status"]) == (before, "playing")
    rehearsal.finish()
    events = rehearsal.room.record.events
    assert (events[: len(old_events)], reasons(events[len(old_events) :])) == (old_events, {"new words"})
    assert rehearsal.view()["winnings"] == unchanged.view()["winnings"]


def test_a_game_that_replays_differently_is_offered_afresh(in_the_dice_game, monkeypatch):
    rehearsal = in_the_dice_game
    with pytest.raises(WrongTime):
        rehearsal.do(Retake())
    scene, old_events = rehearsal.view()["scene"], rehearsal.room.record.events
    monkeypatch.setattr(dice, "SEVENS", dice.SEVENS[::-1])
    rehearsal.restart()
    assert (rehearsal.view()["stalled"], rehearsal.view()["scene"], rehearsal.view()["asking"]) == (
        True,
        scene,
        None,
    )

    rehearsal.do(Retake())
    view = rehearsal.view()
    assert not view["stalled"]
    assert [podium["amount"] for podium in view["scene"]["elements"]["podiums"]["podiums"]] == [1000] * 3
    assert rehearsal.room.record.events[: len(old_events)] == old_events
    rehearsal.restart()
    rehearsal.finish()
    labels = [event.draw.label for event in rehearsal.room.record.events if event.draw]
    assert len(labels) == len(set(labels))


def test_a_script_that_raises_stalls_its_room(in_the_dice_game, monkeypatch):
    rehearsal = in_the_dice_game
    with monkeypatch.context() as patch:
        patch.setattr(control.Contest, "picture", broken)
        rehearsal.reply(rehearsal.people_asked()[0])
    assert (rehearsal.view()["stalled"], rehearsal.room.next_due()) == (True, None)
    rehearsal.do(Retake())
    rehearsal.finish()
    assert not rehearsal.view()["stalled"]


def test_a_finished_episode_opens_with_no_rules_at_all(in_the_dice_game, monkeypatch):
    in_the_dice_game.finish()
    before = in_the_dice_game.view(1)
    monkeypatch.setattr(registry, "shows", dict)
    in_the_dice_game.restart()
    assert in_the_dice_game.view(1) == before
