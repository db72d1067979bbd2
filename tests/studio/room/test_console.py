"""A person hosts: lines, buzzers, spoken answers, appeals, and the people in the room."""

import json

import pytest

from bigboard.engine.errors import BadInput, NotYours, WrongTime
from bigboard.studio.commands.amending import DecideAppeal
from bigboard.studio.commands.hosting import Adjust, CallTime, GoOn, MoveFor, Start
from bigboard.studio.commands.people import HandOver, Remove, Rename, SeatWithoutPhone
from bigboard.studio.commands.playing import Appeal
from bigboard.studio.model.setup import Hosting
from bigboard.studio.room.appeals import APPEAL_SECONDS
from tests.kit.rehearsal import EVERYTHING, Rehearsal

ANN, BO, CY, DI = 1, 2, 3, 4


def go_on(show):
    show.do(GoOn(seq=show.view()["seq"]))


def enter(show, seat, reply):
    show.do(MoveFor(seat=seat, prompt=show.turn.id, reply=reply))


def test_the_show_waits_for_a_person_to_read_each_line_and_open_the_buzzers():
    show = Rehearsal("high-rollers", ("Ann", "Bo"), hosting="person")
    welcome = show.view()
    show.wait(600)
    assert (show.view()["seq"], show.view()["onward"]) == (welcome["seq"], "line")
    while show.view()["onward"] == "line":
        go_on(show)
    with pytest.raises(WrongTime):
        show.do(GoOn(seq=welcome["seq"]))
    show.wait(600)
    assert (show.view()["onward"], show.view(ANN)["prompt"]) == ("buzzers", None)
    go_on(show)
    show.wait(600)
    assert (show.view(ANN)["prompt"]["buzzer"], show.view(ANN)["deadline"]) == (True, None)


def test_the_automatic_host_takes_over_from_where_a_person_stopped():
    show = Rehearsal("high-rollers", ("Ann", "Bo"), hosting="person")
    show.do(Adjust(hosting=Hosting.AUTOMATIC))
    show.restart()
    show.wait(3 * 3600)
    assert show.room.status == "finished"


@pytest.mark.parametrize(("right", "in_control"), [(True, ANN), (False, BO)])
def test_the_host_judges_a_spoken_answer(right, in_control):
    show = Rehearsal("high-rollers", ("Ann", "Bo"), pace="instant", hosting="person")
    show.until_asked()
    with pytest.raises(BadInput):
        enter(show, ANN, right)
    enter(show, ANN, "buzz")
    show.wait(1)
    enter(show, ANN, right)
    show.restart()
    assert (show.until_asked().text, show.people_asked()) == ("Roll, or pass the dice?", [in_control])


def test_a_close_answer_waits_for_a_host_who_judges_and_goes_to_no_vote():
    show = Rehearsal("top-card", ("Ann", "Bo", "Cy", "Di"), pace="instant", hosting="judge", seed=2)
    while not show.prompt.advice:
        prompt = show.until_asked()
        show.reply(
            show.people_asked()[0], f"{prompt.answer_key.right} lake" if prompt.may_be_spoken else None
        )
        show.wait(1)
    show.wait(600)
    assert (show.view(4)["you"]["asked"] or "").startswith("The answer") is False
    assert show.console["answer"]
    enter(show, 0, "wrong")
    assert show.console["verdicts"][0]["right"] is False


@pytest.mark.parametrize(("name", "edition"), EVERYTHING)
def test_every_game_can_be_hosted_from_one_laptop_by_calling_time_and_entering_moves(name, edition):
    show = Rehearsal(name, (), edition=edition, hosting="person", start=False)
    seat = show.do(SeatWithoutPhone(name="Gran"))
    show.do(Start())
    while show.room.status != "finished":
        if seat not in show.people_asked():
            show.step() if show.room.next_due() or show.view()["onward"] else show.do(
                CallTime(prompt=show.turn.id)
            )
        elif show.random.random() < 0.2:
            show.do(CallTime(prompt=show.turn.id))
        else:
            enter(show, seat, show.choose(show.prompt, seat))
    assert show.view()["seats"][0] | {"champion": False} == {
        "avatar": 1,
        "seat": 1,
        "name": "Gran",
        "title": "Gran",
        "bot": False,
        "played_by": "host",
        "away": False,
        "champion": False,
        "team": [],
    }


def test_no_clock_runs_for_a_player_with_no_phone():
    show = Rehearsal("millionaire-bonus", (), start=False)
    show.do(SeatWithoutPhone(name="Gran"))
    with pytest.raises(WrongTime, match="Every seat is taken"):
        show.do(SeatWithoutPhone(name="Gramps"))
    show.do(Start())
    show.wait(3600)
    assert (show.view()["waiting_for"], show.view()["deadline"]) == ([1], None)


def test_a_seat_goes_to_a_bot_and_back():
    show = Rehearsal("big-numbers", untimed=True, seed=1)
    show.until_asked()
    show.do(HandOver(seat=ANN, to="bot"))
    assert show.view(ANN)["prompt"] is None
    with pytest.raises(NotYours, match="handed your seat"):
        show.reply(ANN)
    show.wait(2.5)
    show.do(HandOver(seat=ANN, to="phone"))
    show.restart()
    show.wait(600)
    assert show.view(ANN)["prompt"]["text"].startswith("Make")


def test_someone_who_is_removed_leaves_no_name_and_the_queue_moves_up():
    show = Rehearsal("high-rollers", ("Rude", "Bo", "Cy"), start=False)
    show.do(Remove(number=1))
    assert [one["name"] for one in show.view()["seats"]] == ["Bo", "Cy"]
    show.do(Start())
    show.do(Remove(number=BO))
    show.restart()
    show.finish()
    assert {"Rude", "Bo"}.isdisjoint(person.name for person in show.room.record.people)
    assert show.room.roster.holder_of("token of Bo") is None


def test_a_new_name_is_used_even_in_what_has_been_said():
    show = Rehearsal("high-rollers", ("Ann", "Bo"))
    show.do(Rename(number=ANN, name="Annabel"))
    assert "Annabel" in show.view()["scene"]["line"]
    with pytest.raises(BadInput, match="already called"):
        show.do(Rename(number=BO, name="annabel"))


def test_a_stream_s_delay_lengthens_every_time_limit():
    def limits(**stream):
        show, seconds = Rehearsal("high-rollers", ("Ann", "Bo"), pace="instant", **stream), []
        for reply in ("buzz", "A", "roll"):
            seconds.append(show.view()["deadline"]["seconds"])
            show.reply(show.people_asked()[0], reply)
            show.wait(1)
        return seconds

    assert (limits(), limits(delay_seconds=12)) == ([8, 5, 30], [20, 17, 42])


class TestWhoSeesAnswers:
    @staticmethod
    def leaks(show, **viewer):
        return show.room.script.prompt.answer_key.answer in json.dumps(
            show.view(**viewer), ensure_ascii=False
        )

    def test_only_the_console_of_a_host_who_is_not_playing(self):
        """Fault 9."""
        show = Rehearsal("high-rollers", ("Ann", "Bo"), pace="instant", hosting="judge")
        assert self.leaks(show, at_console=True)
        assert not any([self.leaks(show, host=True), self.leaks(show, person=ANN), self.leaks(show)])

    def test_not_until_the_host_says_in_public_that_they_are_not_playing(self):
        """Fault 9."""
        show = Rehearsal("high-rollers", ("Ann", "Bo"), pace="instant")
        assert not self.leaks(show, at_console=True)
        show.do(Adjust(sees_answers=True))
        assert (self.leaks(show, at_console=True), show.view(BO)["options"]["sees_answers"]) == (True, True)

    def test_never_a_host_who_has_a_seat(self):
        """Fault 9."""
        show = Rehearsal("high-rollers", ("Ann",), pace="instant", hosting="judge", start=False)
        show.join("Host", is_host=True)
        show.do(Start())
        show.restart()
        assert not self.leaks(show, at_console=True)
        with pytest.raises(NotYours, match="You have a seat"):
            show.do(Adjust(sees_answers=True))
        show.answer(ANN, right=False)
        assert show.console["verdicts"][0]["answer"] is None


class TestAppeals:
    @staticmethod
    def ruled_wrong(*people, **booking):
        show = Rehearsal("high-rollers", ("Ann", "Bo", *people), pace="instant", **booking)
        show.answer(ANN, right=False)
        assert [show.view(one)["you"]["may_appeal"] for one in (ANN, BO)] == [True, False]
        show.do(Appeal(), ANN)
        return show

    def test_the_clocks_stop_until_the_host_decides(self):
        show = self.ruled_wrong(hosting="judge")
        show.restart()
        show.wait(3600)
        assert show.view()["appeal"]["seat"] == ANN
        with pytest.raises(WrongTime):
            show.reply(BO)
        show.do(DecideAppeal(right=True))
        assert (show.view()["paused"], show.people_asked()) == (False, [ANN])

    @pytest.mark.parametrize(("vote", "in_control"), [("right", ANN), ("wrong", BO)])
    def test_under_the_automatic_host_the_room_votes(self, vote, in_control):
        show = self.ruled_wrong("Cy")
        assert show.view(CY)["you"]["asked"].startswith("The answer is")
        assert show.view(BO)["you"]["asked"] is None
        show.call(CY, vote)
        show.wait(0)
        assert show.people_asked() == [in_control]

    def test_a_vote_survives_a_restart_and_is_counted(self):
        show = self.ruled_wrong("Cy", "Di")
        show.call(CY, "right")
        show.restart(after=3600)
        show.wait(APPEAL_SECONDS - 1)
        assert [show.view(person)["you"]["called"] for person in (CY, DI)] == ["right", None]
        show.wait(1)
        assert show.people_asked() == [ANN]

    def test_with_nobody_to_decide_the_ruling_stands_and_cannot_be_appealed_again(self):
        show = self.ruled_wrong()
        show.wait(APPEAL_SECONDS)
        assert (show.people_asked(), show.view(BO)["deadline"]["left"]) == ([BO], 30)
        with pytest.raises(WrongTime, match="once"):
            show.do(Appeal(), ANN)
