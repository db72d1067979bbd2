"""The report is read from the log. Here it is set beside what people were seen to do."""

import pytest

from bigboard.engine.answer_sheet import LETTERS
from bigboard.engine.reply_forms import NO_IDEA
from bigboard.studio.commands.amending import Overrule, ThrowOutQuestion, Undo
from bigboard.studio.commands.hosting import CallTime, MoveFor
from bigboard.studio.commands.people import HandOver
from bigboard.studio.commands.playing import Move
from bigboard.studio.report.log_reader import questions_asked
from bigboard.studio.report.report import ReportBuilder
from tests.kit.rehearsal import Rehearsal
from tests.shows.game_night.test_classes import a_class


def report_of(room):
    record = room.room.record
    return ReportBuilder("").add(record, questions_asked(record, len(room.room.stage.aired))).report()


def marks(room):
    return {
        one.name: [(each.given, each.verdict) for each in one.answers.values()]
        for one in report_of(room).people
        if one.answers
    }


def answer(room, *replies):
    """By their words. With None, the time runs out."""
    room.until(lambda: room.prompt and room.prompt.answer_key)
    turn = room.turn
    ids = {one["label"]: one["id"] for one in turn.prompt.describe().get("options", [])}
    for seat, reply in enumerate(replies, start=1):
        if reply:
            room.reply(seat, ids.get(reply, reply))
    if room.turn is turn:
        room.do(CallTime(prompt=turn.id))


@pytest.mark.parametrize(
    ("show", "edition"),
    [("game-night", None), ("gambit-hour", None), ("high-rollers", None), ("high-rollers", "1974-faces")],
)
@pytest.mark.parametrize("seed", range(2))
def test_every_answer_and_call_is_reported_under_its_own_question(show, edition, seed):
    room = Rehearsal(show, [f"P{n}" for n in range(1, 7)], edition=edition, pace="instant", seed=seed)
    seen = {}
    while room.room.status != "finished":
        prompt = room.prompt
        if not (prompt and prompt.may_be_spoken and (asked := room.people_asked())):
            room.step()
            continue
        key, card = prompt.answer_key, room.room.stage.scene.elements["question"]
        for person in (one for one in range(1, 7) if one == asked[0] or room.room.may_call(one)):
            is_right = room.random.random() < 0.6
            wrong = next(one for one in LETTERS if one != key.right) if card.choices else "zzz"
            reply = key.right if is_right else wrong
            right_words, words = (
                card.choices[LETTERS.index(one)] if card.choices else one for one in (key.right, reply)
            )
            about = right_words if card.category == "Famous face" else (card.text[:8], right_words)
            seen[f"P{person}", about] = words, "right" if is_right else "wrong"
            if person == asked[0]:
                move = reply
            else:
                room.call(person, reply)
        room.reply(asked[0], move)

    report = report_of(room)
    lead = {True: "True or false? ", False: ""}
    about = {
        one.id: one.answer
        if one.text == "A famous face"
        else ((lead[one.answer in ("True", "False")] + one.text)[:8], one.answer)
        for one in report.questions
    }
    found = {
        (person.name, about[id_]): (one.given, one.verdict)
        for person in report.people
        for id_, one in person.answers.items()
        if one.given
    }
    assert len(seen) > 10
    assert found == seen


def test_silence_and_a_pass_are_no_answer_and_a_bots_answers_are_nobodys():
    room = a_class(2, people=("Ann", "Bo", "Cy", "Di"), pace="instant")
    room.do(HandOver(seat=4, to="bot"))
    answer(room, "2", "3", None)
    answer(room, NO_IDEA, "four", "5")
    assert marks(room) == {
        "Ann": [("2", "right"), ("", "no answer")],
        "Bo": [("3", "wrong"), ("four", "right")],
        "Cy": [("", "no answer"), ("5", "wrong")],
        "Di": [("", "no answer")] * 2,
    }


def test_a_question_is_not_reported_until_the_stage_has_shown_its_answer():
    room = a_class(2)
    answer(room, "2", "2", "2")
    assert marks(room) == {}
    room.until(lambda: room.view()["scene"]["elements"]["question"]["answer"])
    assert [one.text for one in report_of(room).questions] == ["What is 1 + 1?"]
    room.until(lambda: room.prompt and room.prompt.answer_key)
    assert len(report_of(room).questions) == 1


def test_it_follows_an_overruling_an_undo_and_a_skip():
    room = a_class(3, pace="instant")
    answer(room, "2", "3", "4")
    (bo,) = (one["id"] for one in room.console["verdicts"] if one["seat"] == 2)
    room.do(Overrule(verdict=bo, right=True))
    answer(room, "4", "4", "4")
    entry = max(entry for entry, move in room.room.amendments.undoable() if move.reply == "4")
    room.do(Undo(entry=entry))
    assert len(report_of(room).questions) == 1
    room.reply(3, "5")
    room.until(lambda: room.prompt and room.prompt.answer_key)
    room.do(ThrowOutQuestion(question=room.console["question"]))
    room.finish()
    assert marks(room) == {
        "Ann": [("2", "right"), ("4", "right")],
        "Bo": [("3", "right"), ("4", "right")],
        "Cy": [("4", "wrong"), ("5", "wrong")],
    }


def test_a_teams_answer_belongs_to_whoever_buzzed():
    room = Rehearsal("high-rollers-game", ("Ann", "Bo", "Cy", "Di"), teams=True, pace="instant")
    room.until_asked()
    room.do(Move(prompt=room.turn.id, reply="buzz"), 3)
    room.wait(1)
    room.do(Move(prompt=room.turn.id, reply=room.prompt.answer_key.right), 3)
    assert {name: [verdict for _, verdict in own] for name, own in marks(room).items()} == {"Cy": ["right"]}


def test_a_teams_vote_is_reported_member_by_member():
    room = Rehearsal("gambit-hour", [f"P{n}" for n in range(1, 7)], teams=True, pace="instant")
    teams, turn = room.room.timer.teams, None
    while not (turn and turn.prompt.may_be_spoken and teams.is_put_to_a_vote(turn, turn.prompt.seats[0])):
        for seat in room.people_asked()[:1]:
            room.do(MoveFor(seat=seat, prompt=room.turn.id, reply=room.choose(room.prompt, seat)))
        room.wait(1)
        turn = room.turn
    odd_one, *others = room.room.roster.phones_of(turn.prompt.seats[0])
    for person in (odd_one, *others):
        room.do(
            Move(prompt=turn.id, reply="zzz" if person == odd_one else turn.prompt.answer_key.right), person
        )
    room.until(lambda: marks(room))
    verdicts = [marks(room)[f"P{one}"][0][1] for one in (odd_one, *others)]
    assert verdicts == ["wrong", "right"]


def test_someone_who_came_too_late_for_any_question_is_listed():
    (room := a_class(2, pace="instant")).join("Di")
    room.finish()
    assert [(one.name, len(one.answers)) for one in report_of(room).people][-2:] == [("Cy", 2), ("Di", 0)]
