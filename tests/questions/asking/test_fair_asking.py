"""A host's questions are asked as they were meant: with their choices, in order, and with no notation."""

import json

import pytest

from bigboard.engine.prompts import Limit
from bigboard.questions.packs.catalog import PackCatalog
from bigboard.questions.packs.entry_types import Question
from bigboard.questions.packs.needs import names_other_choices, needs_its_choices
from bigboard.questions.packs.pack_format import Pack, built_in
from bigboard.questions.picking.content_picker import ContentPicker
from bigboard.questions.picking.levels import Level
from bigboard.questions.picking.requests import QuestionWanted
from tests.kit.rehearsal import Rehearsal


def choice(text, answer, *wrong, **more):
    return Question("multiple-choice", text, answer, wrong or ("Alpha", "Beta", "Gamma"), **more)


def playing(game, *questions, people="ABC", seed=0, **booking):
    pack = Pack("Ours", entries={questions[0].kind: list(questions)})
    catalog = PackCatalog([*built_in(), pack])
    return Rehearsal(
        game, people, seed=seed, pace="instant", packs=["Ours"], catalog=lambda: catalog, **booking
    )


def card_of(show, category=None):
    def is_up():
        card = show.view()["scene"]["elements"].get("question")
        return card and category in (None, card["category"])

    show.until(is_up)
    return show.view()["scene"]["elements"]["question"]


@pytest.mark.parametrize(
    "question",
    [
        choice("Which of these countries is NOT in Africa?", "Peru"),
        choice("Which of the following is a noble gas?", "Neon"),
        choice("Which animal is a mammal?", "Whale"),
        choice("Which city isn't a capital?", "Sydney"),
        choice("Which planet is largest?", "Jupiter"),
        choice("Which came first?", "Rome"),
        choice("Pick the odd one out.", "Tomato"),
        choice("Roughly how tall is a giraffe?", "5 m"),
        choice("How long do cats live?", "12-18 years"),
        choice("Why is the sky blue?", "Scattering"),
        choice("What does a catalyst do?", "It speeds up a chemical reaction"),
        choice("What is the symbol for cobalt?", "Co", "CO", "Cb"),
    ],
    ids=lambda question: question.text,
)
def test_a_question_that_needs_its_choices_comes_with_them_where_others_are_typed(question):
    """Faults 21 and 23."""
    card = card_of(playing("top-card", question), "General")
    assert sorted(card["choices"]) == sorted([question.answer, *question.wrong])


@pytest.mark.parametrize(
    "text",
    [
        "What is the capital of Peru?",
        "Which is the largest planet in the Solar System?",
        "Who wrote Emma?",
        "In which year did the Titanic sink?",
        "What is a baby swan called?",
    ],
)
def test_a_plain_question_is_typed(text):
    assert not needs_its_choices(question := choice(text, "Something"))
    assert card_of(playing("top-card", question), "General")["choices"] == []


@pytest.mark.parametrize(
    "naming", ["Both A and B", "All the above", "None of these", "A & B only", "Neither"]
)
@pytest.mark.parametrize("answer_at", [3, 0])
def test_choices_that_name_others_keep_their_order(naming, answer_at):
    """Fault 22. A pack that does not say where the answer was has it after the plain choices."""
    wrong = ("Hen", "Turtle", "Horse") if answer_at else ("Hen", "Turtle")
    question = choice("Which lay eggs?", naming, *wrong, answer_at=answer_at)
    for seed in range(4):
        assert card_of(playing("high-rollers-game", question, seed=seed))["choices"][:3] == [
            *wrong[:2],
            naming,
        ]


def test_ordinary_choices_name_no_others():
    assert not names_other_choices(["Vitamin A", "Both Sides Now", "All Saints", "A and E Department", "R&B"])


def test_no_screen_shows_the_judges_notation_and_a_season_still_knows_the_question():
    answers = ["New York|NYC", "(Abraham) Lincoln", "Mumbai|Bombay", "Oslo"]
    questions = [Question("typed", f"Question {n}?", answer) for n, answer in enumerate(answers)]
    show = playing("high-rollers-game", *questions, people="AB", hosting="judge")
    assert sorted(card_of(show)["choices"]) == ["Abraham Lincoln", "Mumbai", "New York", "Oslo"]
    assert "|" not in json.dumps([show.view(at_console=True), show.log()])
    assert set(show.room.record.used) < {one.id for one in questions}


def test_an_explanation_comes_with_the_answer_and_not_before():
    show = playing("high-rollers-game", choice("Where?", "Here", explanation="Because so."), people="AB")
    card_of(show)
    assert "Because so" not in json.dumps([show.view(1), show.log()])
    show.answer(1)
    cards = [one.get("elements", {}).get("question") or {} for one in show.log()["events"]]
    assert {card["answer"] for card in cards if "explanation" in card} == {"Here"}


@pytest.mark.parametrize(
    ("level", "asked"),
    [("children", {"easy"}), ("family", {"easy", "medium"}), ("adults", {"medium", "hard"})],
)
def test_the_level_picks_among_built_in_questions_only(level, asked):
    picker = ContentPicker(built_in(), level=Level(level))
    assert {picker(str(n), QuestionWanted()).difficulty for n in range(60)} == asked
    own = Pack("Ours", entries={"multiple-choice": [choice("Who?", "Me", difficulty="hard")]})
    assert ContentPicker([own], level=Level(level))("1", QuestionWanted()).text == "Who?"


def typing(*answers):
    puzzle = Question("double-definition", "A big fish / A filter feeder", "Whale shark")
    show = playing("night-gambit", puzzle, people="ABCDEF"[: len(answers)])
    for seat, answer in enumerate(answers, start=1):
        show.reply(seat, answer)
    return show


def banks(show):
    return list(show.view()["winnings"].values())


@pytest.mark.parametrize(("votes", "is_allowed"), [(("1", "1+2"), True), (("1", "2"), False), ((), False)])
def test_close_answers_in_a_full_room_are_grouped_for_one_short_vote(votes, is_allowed):
    show = typing("whale shark", "nonsense", "big whale shark", "The BIG whale shark")
    vote = show.view(1)["prompt"]
    assert [one["label"] for one in vote["options"]] == ["big whale shark", "None of these"]
    assert (show.prompt.limit, show.view()["waiting_for"]) == (Limit.ROOM_VOTE, [1, 2])
    for seat, reply in enumerate(votes, start=1):
        show.reply(seat, reply)
    show.wait(7)
    right, wrong, *close = banks(show)
    assert right > wrong
    assert close == [right if is_allowed else wrong] * 2


def test_a_misspelling_stands_with_no_vote():
    show = typing("whale shark", "whale sharrk", "nonsense")
    assert show.prompt.limit is not Limit.ROOM_VOTE
    assert banks(show)[0] == banks(show)[1] > banks(show)[2]
