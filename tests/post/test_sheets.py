"""Questions that go out several at a time."""

import pytest

from bigboard.engine.answer_sheet import AnswerSheet, HandedIn
from bigboard.engine.errors import BadInput
from bigboard.studio.commands.amending import Overrule
from bigboard.studio.commands.hosting import CallTime
from bigboard.studio.report.log_reader import questions_asked
from tests.kit.rehearsal import Rehearsal

SHEET = AnswerSheet(
    [
        {"text": "Where?", "choices": []},
        {"text": "Which?", "choices": ["Oslo", "A"]},
        {"text": "When?", "choices": []},
    ],
    takes_codes=True,
)


@pytest.mark.parametrize(
    ("text", "answers", "codes"),
    [
        ("1. Paris; 2. oslo; 3. 1969; codes 17 42 88", {1: "Paris", 2: "A", 3: "1969"}, [17, 42, 88]),
        ("3) 3.14\n2) B\nCodes: 5, 500", {3: "3.14", 2: "B"}, [5, 0]),
        ("Paris, Oslo, pass", {1: "Paris", 2: "A", 3: "?"}, []),
        ("no idea", {}, []),
        ("One by one; codes 7", None, [7]),
        ("17 42 88", None, [17, 42, 88]),
    ],
)
def test_a_sheet_is_read(text, answers, codes):
    assert SHEET.accept(text) == HandedIn(answers, codes)


@pytest.mark.parametrize(
    "text",
    ["", "Paris; Oslo", "1. a; 1. b", "4. Paris", "2. Rome", "Paris; 2. B", "A B A", "1. Paris 2. Oslo"],
)
def test_one_that_could_be_misread_is_refused(text):
    with pytest.raises(BadInput):
        SHEET.accept(text)


def all_right(room):
    return "\n".join(f"{n}) {key.right}" for n, key in enumerate(room.prompt.answer_key.parts, start=1))


def questions_for(room):
    """Play on, and return who was asked each question that came up by itself."""
    asked = []
    while room.room.status != "finished":
        if (
            (prompt := room.prompt)
            and prompt.answer_key
            and "picture" not in str(room.room.stage.scene.elements["question"].attached)
        ):
            asked += room.people_asked()[:1]
        room.step()
    return set(asked)


@pytest.mark.rule("GH-19")
def test_a_rounds_questions_go_out_with_its_codes_and_only_someone_who_asks_gets_them_one_by_one():
    room = Rehearsal("top-card", ("Ann", "Bo", "Cy"), pace="post")
    view = room.view(1)["prompt"]
    assert (view["kind"], len(view["sheet"]["questions"]), view["sheet"]["codes"]) == ("text", 10, True)
    room.reply(1, f"{all_right(room)}\ncodes {'50 ' * 10}")
    room.reply(2, "one by one")
    room.do(CallTime(prompt=room.turn.id))
    room.restart()
    assert questions_for(room) == {2}
    record = room.room.record
    assert "⟦3⟧ missed the deadline, and so passes on them all." in [one.line for one in record.events]
    reported = [
        one.answers(everyone_plays=False) for one in questions_asked(record) if not one.entry.attachments
    ]
    assert {one[1].verdict for one in reported if 1 in one} == {"right"}


def test_high_rollers_sends_eight_toss_ups_at_a_time_unless_the_host_wants_each_as_it_comes():
    room = Rehearsal("high-rollers-game", ("Ann", "Bo"), pace="post")
    assert len(room.prompt.answer_key.parts) == 8
    room.reply(1, all_right(room))
    room.reply(2, "?")
    assert (room.prompt.text, room.people_asked()) == ("Roll, or pass the dice?", [1])
    assert (
        Rehearsal("high-rollers-game", ("Ann", "Bo"), pace="post", step_by_step=True).prompt.text
        == "Your answer?"
    )


@pytest.mark.parametrize(
    ("show", "edition"), [("high-rollers", None), ("high-rollers", "1974-faces"), ("gambit-hour", None)]
)
def test_the_report_has_each_answer_on_a_sheet_under_its_own_question(show, edition):
    room = Rehearsal(show, ("Ann", "Bo"), edition=edition, seed=1, pace="post")
    while room.room.status != "finished":
        if 1 in room.people_asked() and room.prompt.answer_key and room.prompt.answer_key.parts:
            room.reply(1, all_right(room))
        else:
            room.step()
    verdicts = {label: one for label, one in room.room.record.supplied.items() if "-verdict-" in label}
    reported = {label: one.entry for one in questions_asked(room.room.record) for label in one.rulings}
    anns = [label for label, one in verdicts.items() if one["seat"] == 1]
    assert len(anns) > 5
    assert all(reported[label].answer in verdicts[label]["answer"] for label in anns)


def test_an_overruling_forgets_the_verdicts_on_the_later_questions_of_a_sheet():
    room = Rehearsal("high-rollers", ("Ann", "Bo"), edition="1974-faces", pace="post")
    first, second, *_ = room.until_asked().answer_key.parts
    room.reply(1, f"1. {'B' if first.right == 'A' else 'A'}; 2. {second.right}")
    room.reply(2, "?")
    room.until_asked()
    (_, later), (label, _) = room.room.amendments.verdicts()
    room.do(Overrule(verdict=label, right=True))
    while not room.until_asked().may_be_spoken:
        room.reply(room.people_asked()[0])
    room.reply(1, "qqqq zzzz")
    verdicts = [(one.given, one.right) for _, one in room.room.log.verdicts()]
    assert later.right
    assert ("qqqq zzzz", False) in verdicts


def test_a_question_that_was_on_a_sheet_cannot_be_thrown_out():
    room = Rehearsal("high-rollers-game", ("Ann", "Bo"), pace="post")
    room.reply(1, "one by one")
    room.reply(2, "one by one")
    for _ in range(8):
        assert (room.until_asked().text, room.room.amendments.question()) == ("Your answer?", None)
        wrong = "B" if room.prompt.answer_key.right == "A" else "A"
        room.reply(1, wrong)
        room.reply(2, wrong)
        while not room.until_asked().answer_key:
            room.reply(room.people_asked()[0])
