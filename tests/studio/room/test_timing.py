"""Cues, deadlines, stand-ins, pauses and skips."""

import pytest

from bigboard.engine.errors import WrongTime
from bigboard.engine.prompts import Limit
from bigboard.studio.commands.hosting import Pause
from bigboard.studio.commands.playing import ComeBack, Move, Skip
from bigboard.studio.model.log import Moved
from bigboard.studio.model.senders import STUDIO
from tests.kit.rehearsal import Rehearsal


def at_the_first_prompt(**booking):
    rehearsal = Rehearsal("millionaire-bonus", **booking)
    rehearsal.until(rehearsal.people_asked)
    return rehearsal


def movers(rehearsal):
    return [entry.input.by for entry in rehearsal.room.record.entries if isinstance(entry.input, Moved)]


def test_a_result_is_held_back_until_the_breath_before_it_is_over():
    rehearsal = at_the_first_prompt()
    rehearsal.reply(1, "5")
    held = rehearsal.view(1)
    assert (held["scene"]["cue"], held["prompt"], held["deadline"]) == ("suspense", None, None)
    assert "face" not in held["scene"]["elements"]["boxes"]["boxes"][4]
    rehearsal.wait(held["cue_seconds"] - 0.01)
    assert rehearsal.view(1) == held
    rehearsal.wait(0.02)
    assert "face" in rehearsal.view(1)["scene"]["elements"]["boxes"]["boxes"][4]


def test_no_clock_runs_and_no_move_is_taken_while_a_reveal_plays():
    rehearsal = at_the_first_prompt(deadline_seconds=10)
    rehearsal.reply(1)
    with pytest.raises(WrongTime):
        rehearsal.do(Move(prompt=rehearsal.room.script.prompt.id, reply="stop"), 1)
    rehearsal.until(rehearsal.people_asked)
    assert rehearsal.view(1)["deadline"] == {"seconds": 10, "left": 10}


def test_brisk_is_quicker_than_relaxed_and_instant_takes_no_time():
    took = [at_the_first_prompt(pace=pace).now - 1000 for pace in ("relaxed", "brisk", "instant")]
    assert took[0] > took[1] > took[2] == 0


def test_a_deadline_belongs_to_its_prompt():
    """Fault 10."""
    rehearsal = at_the_first_prompt(pace="instant", deadline_seconds=10)
    rehearsal.wait(9)
    rehearsal.reply(1)
    rehearsal.wait(9.9)
    assert movers(rehearsal) == ["person"]
    rehearsal.wait(0.2)
    assert movers(rehearsal) == ["person", "deadline"]


def test_a_deadline_survives_a_pause():
    """Fault 10."""
    rehearsal = at_the_first_prompt(deadline_seconds=10)
    rehearsal.wait(6)
    rehearsal.do(Pause(paused=True))
    rehearsal.wait(500)
    assert rehearsal.view(1)["deadline"]["left"] == 4
    with pytest.raises(WrongTime, match="paused"):
        rehearsal.reply(1)
    rehearsal.do(Pause(paused=False))
    rehearsal.wait(3.9)
    assert movers(rehearsal) == []
    rehearsal.wait(0.2)
    assert movers(rehearsal) == ["deadline"]


def test_a_deadline_survives_a_restart_and_the_outage_is_not_counted():
    """Fault 10."""
    rehearsal = at_the_first_prompt(deadline_seconds=10)
    rehearsal.restart(after=3600)
    rehearsal.wait(9.9)
    assert movers(rehearsal) == []
    rehearsal.wait(0.2)
    assert movers(rehearsal) == ["deadline"]


def test_a_pause_holds_a_cue_and_survives_a_restart():
    rehearsal = at_the_first_prompt()
    rehearsal.reply(1)
    rehearsal.do(Pause(paused=True))
    rehearsal.wait(60)
    rehearsal.do(Pause(paused=False))
    assert rehearsal.view()["scene"]["cue"] == "suspense"
    rehearsal.do(Pause(paused=True))
    rehearsal.restart()
    rehearsal.wait(600)
    assert (rehearsal.view()["paused"], movers(rehearsal)) == (True, ["person"])


@pytest.mark.parametrize("come_back", [lambda it: it.do(ComeBack(), 1), lambda it: it.reply(1)])
def test_a_bot_stands_in_until_the_person_is_back(come_back):
    rehearsal = Rehearsal("crazy-eights", pace="instant", deadline_seconds=30)
    rehearsal.wait(30)
    assert rehearsal.view(1)["you"]["away"]
    assert rehearsal.view(1)["deadline"]["seconds"] == 4, "the room does not wait half a minute each time"
    come_back(rehearsal)
    assert not rehearsal.view(1)["you"]["away"]
    assert rehearsal.view(1)["deadline"]["seconds"] == 30


def test_a_show_that_everyone_has_left_still_ends():
    rehearsal = Rehearsal("instant-millionaire", ("Ann", "Bo"))
    rehearsal.wait(3600)
    assert rehearsal.room.status == "finished"
    assert rehearsal.room.next_due() is None


def test_an_untimed_room_waits():
    rehearsal = at_the_first_prompt(untimed=True)
    rehearsal.wait(10**6)
    assert (movers(rehearsal), rehearsal.view(1)["deadline"]) == ([], None)


def test_bots_take_a_believable_moment():
    rehearsal = Rehearsal("millionaire-bonus", ())
    rehearsal.until(lambda: rehearsal.turn)
    asked_at = rehearsal.now
    rehearsal.step()
    assert movers(rehearsal) == ["bot"]
    assert 0.8 <= rehearsal.now - asked_at <= 2


def test_a_game_of_bots_can_be_skipped_to_its_result_and_no_further():
    rehearsal = Rehearsal("instant-millionaire", ("Ann", "Bo"))
    with pytest.raises(WrongTime):
        rehearsal.do(Skip())
    rehearsal.until(lambda: rehearsal.view()["scene"]["backdrop"]["title"] == "Quick Pick")
    rehearsal.do(Skip())
    view = rehearsal.view()
    assert (view["scene"]["cue"], view["scene"]["backdrop"]["title"]) == ("win", "Quick Pick")
    assert view["cue_seconds"] > 0
    assert not view["may_skip"]


@pytest.mark.parametrize("bots_have_moved", [False, True])
def test_a_skip_survives_a_restart(bots_have_moved):
    rehearsal = Rehearsal("instant-millionaire", ("Ann", "Bo"))
    rehearsal.until(lambda: rehearsal.view()["scene"]["backdrop"]["title"] == "Quick Pick")
    rehearsal.room.handle(Skip(), STUDIO, rehearsal.now)
    if bots_have_moved:
        rehearsal.wait(0)
    rehearsal.restart()
    rehearsal.wait(0)
    view = rehearsal.view()
    assert (view["scene"]["cue"], view["scene"]["backdrop"]["title"]) == ("win", "Quick Pick")
    assert view["cue_seconds"] > 0


@pytest.mark.parametrize("untimed", [False, True])
def test_a_choice_with_no_stand_in_runs_out_at_the_rooms_deadline_if_it_has_one(untimed):
    for seed in range(30):
        rehearsal = Rehearsal("gambit-game", "AB", seed=seed, pace="instant", untimed=untimed)
        rehearsal.until(lambda it=rehearsal: not it.turn or it.prompt.limit is Limit.CHOICE)
        if rehearsal.turn:
            break
    assert rehearsal.view()["deadline"] == (None if untimed else {"seconds": 30, "left": 30})
    rehearsal.wait(31)
    assert (rehearsal.room.status, "deadline" in movers(rehearsal)) == (
        "playing" if untimed else "finished",
        False,
    )
