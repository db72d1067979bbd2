from random import Random

import pytest

from bigboard.engine.errors import WrongTime
from tests.kit.rehearsal import Rehearsal


def at_the_buzzers(people="AB", **booking):
    rehearsal = Rehearsal("high-rollers-game", people, **booking)
    rehearsal.until(rehearsal.people_asked)
    return rehearsal


def answerer(rehearsal):
    rehearsal.until(lambda: rehearsal.turn and not rehearsal.prompt.is_race)
    return rehearsal.turn.waiting_for


def race(rehearsal, arrivals):
    start, prompt = rehearsal.now, rehearsal.prompt.id
    for seat, at in sorted(arrivals.items(), key=lambda arrival: arrival[1]):
        rehearsal.wait(start + at - rehearsal.now)
        if rehearsal.turn and rehearsal.prompt.id == prompt:
            rehearsal.reply(seat, "buzz")
    return answerer(rehearsal)


@pytest.mark.parametrize("sooner", [1, 2])
def test_whoever_pressed_sixty_milliseconds_sooner_wins_despite_their_lag(sooner):
    random, wins = Random(sooner), 0

    def delay(seat):
        return max(0.001, random.gauss(*{1: (0.020, 0.008), 2: (0.150, 0.025)}[seat]))

    for _ in range(200):
        rehearsal = at_the_buzzers(pace="instant")
        for seat in (1, 2) * 15:
            rehearsal.room.timer.lags[seat].measured(delay(seat) + delay(seat))
        wins += race(rehearsal, {seat: 1 + 0.06 * (seat != sooner) + delay(seat) for seat in (1, 2)}) == [
            sooner
        ]
    assert wins >= 190


def test_of_two_buzzes_together_exactly_one_wins_and_play_goes_on():
    """Fault 3."""
    rehearsal = at_the_buzzers()
    assert race(rehearsal, {2: 1.0, 1: 1.0}) == [2]
    rehearsal.finish()


def test_a_phone_that_feigns_a_huge_lag_gains_no_more_than_the_cap():
    """Fault 15."""
    rehearsal = at_the_buzzers()
    rehearsal.room.timer.lags[2].measured(30)
    assert race(rehearsal, {1: 1.0, 2: 1.21}) == [1]


def test_a_seat_buzzes_once_and_its_buzz_outlives_a_restart():
    rehearsal = at_the_buzzers()
    rehearsal.reply(2, "buzz")
    assert rehearsal.view(2)["prompt"] is None
    with pytest.raises(WrongTime):
        rehearsal.reply(2, "buzz")
    rehearsal.restart()
    rehearsal.wait(2)
    assert rehearsal.turn.waiting_for == [2]


def test_an_early_buzz_cuts_the_question_short():
    rehearsal = at_the_buzzers()
    whole = rehearsal.view()["scene"]["elements"]["question"]["text"]
    race(rehearsal, {1: 0.5})
    cut = rehearsal.view()["scene"]["elements"]["question"]["text"]
    assert len(cut) < len(whole)
    assert whole.startswith(cut.removesuffix("…"))


@pytest.mark.parametrize(
    ("booking", "open_for", "to_answer"), [({}, 8, 5), ({"buzz_seconds": 3, "answer_seconds": 9}, 3, 9)]
)
def test_buzzers_stay_open_after_the_reading_and_an_answer_has_its_own_time(booking, open_for, to_answer):
    rehearsal = at_the_buzzers(**booking)
    view = rehearsal.view(1)
    assert view["deadline"]["seconds"] == pytest.approx(view["reading"]["seconds"] + open_for, abs=0.01)
    rehearsal.wait(view["deadline"]["seconds"] + 0.01)
    assert rehearsal.room.stage.aired[-1].moment == "unanswered"

    rehearsal.until(rehearsal.people_asked)
    race(rehearsal, {1: 0.1})
    rehearsal.wait(to_answer - 0.01)
    assert rehearsal.view(1)["prompt"]
    rehearsal.wait(0.02)
    assert rehearsal.room.stage.aired[-1].moment == "no-answer"
    assert not rehearsal.view(1)["you"]["away"]


def test_even_at_the_instant_pace_a_bot_leaves_a_person_time_to_buzz():
    for seed in range(10):
        rehearsal = Rehearsal("high-rollers-game", "A", seed=seed, pace="instant")
        rehearsal.wait(0.3)
        assert rehearsal.view(1)["prompt"]["buzzer"]


def guessing_the_face(typed, audience):
    """Seat 1 gives an answer made from the right one."""
    rehearsal = Rehearsal("high-rollers-game", ["A", "B", *audience], edition="1974-faces", pace="instant")
    rehearsal.until(lambda: rehearsal.prompt.text.startswith("Name the face"))
    prompt = rehearsal.prompt
    rehearsal.reply(prompt.seats[0], typed(prompt.answer_key.right))
    return rehearsal


def with_a_title(name):
    return f"sir {name}"


def with_a_stray_word(name):
    return f"{name} zzz"


def test_with_nobody_to_vote_a_part_stands_and_a_doubtful_answer_does_not():
    assert guessing_the_face(with_a_title, "").room.status == "finished"
    assert guessing_the_face(with_a_stray_word, "").room.status == "playing"


@pytest.mark.parametrize(
    ("votes", "stands"), [("right right wrong", True), ("right wrong", False), ("", False)]
)
def test_a_close_answer_goes_to_a_vote_of_those_off_stage(votes, stands):
    rehearsal = guessing_the_face(with_a_stray_word, "XYZ")
    answer = rehearsal.prompt.answer_key.right
    assert rehearsal.view(3)["you"]["asked"] == f"Is “{answer} zzz” near enough?"
    assert all("The answer is" not in str(rehearsal.view(person)) for person in (None, 1, 2, 3))
    with pytest.raises(WrongTime):
        rehearsal.call(1, "right")
    for person, vote in zip((3, 4, 5), votes.split(), strict=False):
        rehearsal.call(person, vote)
    rehearsal.wait(0 if len(votes.split()) == 3 else 8)
    assert (rehearsal.room.status == "finished") == stands
    rehearsal.restart()
    assert not rehearsal.view()["stalled"]


def test_a_vote_on_a_close_answer_survives_a_restart_and_is_counted():
    rehearsal = guessing_the_face(with_a_stray_word, "XY")
    rehearsal.call(3, "right")
    rehearsal.restart(after=60)
    assert [rehearsal.view(person)["you"]["called"] for person in (3, 4)] == ["right", None]
    rehearsal.wait(8)
    assert rehearsal.room.status == "finished"
