import pytest

from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.engine.pace import Pace
from bigboard.studio.commands.hosting import SetPace
from bigboard.studio.commands.playing import MOST_GUESSES, Appeal
from bigboard.studio.model.errors import TooMany
from tests.kit.rehearsal import Rehearsal
from tests.kit.take import Stacked

ANN, BO, CY = 1, 2, 3


@pytest.fixture
def rehearsal():
    """Ann is about to pick, with an X first and a dollar sign second. Bo and Cy came too late to play."""
    rehearsal = Rehearsal("millionaire-bonus", chance=lambda *_: Stacked(letters=["X", "dollar sign"]))
    rehearsal.join("Bo")
    rehearsal.join("Cy")
    rehearsal.until(rehearsal.people_asked)
    return rehearsal


def test_late_arrivals_join_the_audience_and_cannot_move(rehearsal):
    assert (rehearsal.view(BO)["you"]["seat"], rehearsal.view()["audience"]["size"]) == (None, 2)
    with pytest.raises(NotYours, match="audience"):
        rehearsal.reply(BO, "1")


def test_people_beyond_the_last_seat_join_the_audience():
    rehearsal = Rehearsal("semi-final", "ABCD")
    assert [rehearsal.view(person)["you"]["seat"] for person in (1, 2, 3, 4)] == [1, 2, 3, None]


def test_only_those_off_stage_may_call_and_only_real_outcomes(rehearsal):
    assert rehearsal.view(ANN)["you"]["guesses"] == []
    with pytest.raises(WrongTime):
        rehearsal.call(ANN, "X")
    with pytest.raises(BadInput):
        rehearsal.call(BO, "a car")


def test_the_room_is_heard_once_the_contestant_has_chosen_and_paid_once_the_box_opens(rehearsal):
    rehearsal.call(BO, "dollar sign")
    rehearsal.call(BO, "X")
    rehearsal.call(CY, "dollar sign")
    assert rehearsal.view()["audience"]["split"] == {}

    rehearsal.reply(ANN, "1")
    assert rehearsal.view()["audience"]["split"] == {"X": 1, "dollar sign": 1}
    assert rehearsal.view()["audience"]["leaders"] == []
    with pytest.raises(WrongTime):
        rehearsal.call(CY, "X")

    rehearsal.until(rehearsal.people_asked)
    assert [rehearsal.view(person)["you"]["scored"] for person in (BO, CY)] == [45, 0]  # 10 for 2 in 9
    rehearsal.restart()
    assert rehearsal.view()["audience"]["leaders"] == [{"name": "Bo", "points": 45}]
    assert sum(bool(entry.calls) for entry in rehearsal.room.record.entries) == 1


def test_a_call_survives_a_restart_and_is_paid(rehearsal):
    rehearsal.call(BO, "dollar sign")
    rehearsal.call(BO, "X")
    rehearsal.restart(after=60)
    assert [rehearsal.view(person)["you"]["called"] for person in (BO, CY)] == ["X", None]
    assert rehearsal.view()["audience"]["split"] == {}
    rehearsal.reply(ANN, "1")
    rehearsal.until_asked()
    assert rehearsal.view(BO)["you"]["points"] == 45


def use_up_the_calls(rehearsal, person):
    """Return the last call, and another."""
    first, second = (guess["id"] for guess in rehearsal.view(person)["you"]["guesses"][:2])
    for _ in range(MOST_GUESSES):
        first, second = second, first
        rehearsal.call(person, first)
    return first, second


def test_a_call_can_be_changed_only_so_often_and_a_restart_does_not_reset_the_count(rehearsal):
    last, another = use_up_the_calls(rehearsal, BO)
    stored = len(rehearsal.room.record.entries)
    rehearsal.call(BO, last)
    for _ in range(2):
        with pytest.raises(TooMany, match="last call stands"):
            rehearsal.call(BO, another)
        rehearsal.restart()
    assert (rehearsal.view(BO)["you"]["called"], len(rehearsal.room.record.entries)) == (last, stored)


def test_the_limit_on_changes_is_for_one_person_and_one_outcome(rehearsal):
    for move in ("2", "go"):
        for person in (BO, CY):
            last, _ = use_up_the_calls(rehearsal, person)
            assert rehearsal.view(person)["you"]["called"] == last
        rehearsal.reply(ANN, move)
        rehearsal.until_asked()


def test_someone_who_has_used_up_their_calls_still_has_a_vote():
    rehearsal = Rehearsal("high-rollers", ("Ann", "Bo", "Cy"), pace="instant")
    rehearsal.answer(ANN, right=False)
    while not rehearsal.view(CY)["you"]["guesses"]:  # the first rolls cannot fail, so nobody calls them
        rehearsal.until_asked()
        if rehearsal.prompt.is_race:
            rehearsal.answer(ANN, right=False)
        else:
            rehearsal.reply(rehearsal.people_asked()[0])
    use_up_the_calls(rehearsal, CY)
    rehearsal.do(Appeal(), ANN)
    rehearsal.call(CY, "right")
    assert rehearsal.people_asked() == [ANN]


def test_a_call_comes_to_nothing_when_the_contestant_stops(rehearsal):
    rehearsal.reply(ANN, "2")
    rehearsal.until(rehearsal.people_asked)
    rehearsal.call(BO, "dollar sign")
    rehearsal.reply(ANN, "stop")
    rehearsal.finish()
    assert (rehearsal.view(BO)["you"]["points"], rehearsal.view(BO)["you"]["called"]) == (0, None)


def test_a_bot_leaves_time_to_call_and_goes_on_once_everyone_has():
    rehearsal = Rehearsal("millionaire-bonus", ())
    watcher = rehearsal.join("Bo")
    rehearsal.until(lambda: rehearsal.turn)
    rehearsal.wait(4)
    assert rehearsal.room.may_call(watcher)
    rehearsal.call(watcher, "X")
    rehearsal.wait(0)
    assert rehearsal.view()["scene"]["cue"] == "suspense"


def test_a_typed_question_is_answered_along_in_private_and_judged():
    rehearsal = Rehearsal("top-card", "ABCXY", pace="instant")
    rehearsal.until(lambda: rehearsal.prompt.is_race)
    rehearsal.call(4, rehearsal.prompt.answer_key.right.upper())
    rehearsal.call(5, "something rude")
    rehearsal.do(SetPace(pace=Pace.RELAXED))
    while rehearsal.view(4)["you"]["scored"] is None:
        assert "rude" not in str(rehearsal.view())
        rehearsal.step()
    assert [rehearsal.view(person)["you"]["scored"] for person in (4, 5)] == [60, 0]
