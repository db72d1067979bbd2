"""Who votes on an appeal or a close answer, and what they are told."""

import pytest

from bigboard.engine.errors import BadInput, WrongTime
from bigboard.studio.commands.hosting import Start
from bigboard.studio.commands.people import Remove
from bigboard.studio.commands.playing import Appeal, ComeBack
from bigboard.studio.model.log import Buzzed
from tests.kit.rehearsal import Rehearsal

ANN, BO, FAN, SECOND_TAB = 1, 2, 3, 4


@pytest.fixture
def show():
    show = Rehearsal("high-rollers-game", [], start=False, pace="instant", untimed=True)
    for name, device in (("Ann", "a"), ("Bo", "b"), ("Fan", "f"), ("Not Ann", "a")):
        show.join(name, device=device, address="home")
    show.do(Start())
    return show


@pytest.mark.parametrize("restarts", [False, True])
def test_only_those_who_were_there_on_a_device_with_no_seat_vote(show, restarts):
    show.answer(ANN, right=False)
    show.do(Appeal(), ANN)
    late = show.join("Late", device="new", address="home")
    if restarts:
        show.restart()
    for person in (ANN, BO, SECOND_TAB, late):
        assert "allowed" not in (show.view(person)["you"]["asked"] or "")
        with pytest.raises((WrongTime, BadInput)):
            show.call(person, "right")
    show.call(FAN, "right")
    assert show.view()["appeal"] is None
    assert show.console["verdicts"][0]["right"]


def test_a_juror_is_told_the_answer_only_once_nobody_may_give_it():
    show = Rehearsal("top-card", ["Ann", "Bo", "Cy", "Fan"], pace="instant", untimed=True)
    show.until(lambda: show.prompt and show.prompt.is_race)
    answer, (*first, last), fan = show.prompt.answer_key.answer, show.prompt.seats, 4
    for seat in first:
        show.answer(seat, right=False)
        show.do(Appeal(), seat)
        assert show.view(fan)["you"]["asked"] == "Should it be allowed?"
        show.call(fan, "wrong")
    show.answer(last, right=False)
    show.do(Appeal(), last)
    assert show.view(fan)["you"]["asked"] == f"The answer is {answer}. Should it be allowed?"


def test_the_appeal_names_the_answer_that_it_is_for(show):
    show.answer(ANN, right=False)
    assert show.view(ANN)["you"]["appeal_for"] == show.console["verdicts"][0]["given"] != ""


def test_someone_who_is_removed_leaves_the_audiences_leaders(show):
    show.call(FAN, show.until_asked().answer_key.right)
    show.answer(ANN)
    assert [one["name"] for one in show.view()["audience"]["leaders"]] == ["Fan"]
    show.do(Remove(number=FAN))
    assert show.view()["audience"]["leaders"] == []


@pytest.mark.parametrize("seed", range(5))
def test_a_stand_in_does_not_buzz_for_someone_who_has_come_back(seed):
    show = Rehearsal("high-rollers", ["Ann", "Bo"], seed=seed, pace="instant", skill="expert")
    show.answer(ANN)
    show.wait(31)
    while not (show.turn and show.turn.bot_buzz and not show.turn.buzzes):
        show.wait(0.1)
    turn, away, since = show.turn, show.turn.bot_buzz[1], len(show.room.record.entries)
    show.do(ComeBack(), away)
    while show.turn is turn:
        show.wait(0.1)
    later = [entry.input for entry in show.room.record.entries[since:]]
    assert not any(isinstance(one, Buzzed) and one.seat == away for one in later)
    assert not show.view(away)["you"]["away"]
