"""Columns are told by what they hold."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.questions.importers import Hints, read
from bigboard.questions.packs.needs import needs_its_choices
from tests.questions.importers.saving import csv_of
from tests.questions.importers.written import answers, reasons

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
QUIZ = [
    ("Which gem is red?", ["Jade", "Ruby", "Opal"], 1),
    ("Which bird cannot fly?", ["Emu", "Wren", "Swift"], 0),
    ("In Rome, what is the river?", ["Seine", "Po", "Tiber"], 2),
    ("Which metal is liquid?", ["Iron", "Mercury", "Gold"], 1),
]
KEYS = {
    "text": lambda choices, at: choices[at],
    "letter": lambda _, at: "ABC"[at],
    "from one": lambda _, at: at + 1,
    "from zero": lambda _, at: at,
}


def sheet(*lines, **hints):
    return read("\n".join(lines).encode(), "quiz.csv", Hints(**hints))


def pairs(reading):
    return [(one.text, one.answer) for one in reading.questions]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_of_file_reads_with_no_options(name):
    reading = read((CASES / name).read_bytes(), name)
    assert reading.skipped == []
    for question, expected in zip(reading.questions, EXPECTED[name], strict=True):
        found = {"text": question.text, "answer": question.answer, "wrong": list(question.wrong)}
        assert (found | {"needs_choices": needs_its_choices(question)}).items() >= expected.items()


@given(
    st.permutations(["text", "choices", "key"]),
    st.sampled_from(list(KEYS)),
    st.sampled_from(",;\t|"),
    st.booleans(),
    st.booleans(),
)
def test_order_separator_and_language_change_nothing(order, key, separator, has_headings, is_numbered):
    headings = {
        "text": ["Kysymys"],
        "choices": ["Vaihtoehto 1", "Vaihtoehto 2", "Vaihtoehto 3"],
        "key": ["Oikea"],
    }
    parts = [
        {"text": [text], "choices": choices, "key": [KEYS[key](choices, at)]} for text, choices, at in QUIZ
    ]
    rows = [
        [n or "Nro"] * is_numbered + [cell for part in order for cell in row[part]]
        for n, row in enumerate([headings, *parts])
    ]
    reading = read(csv_of(rows if has_headings else rows[1:], separator), "pasted")
    assert (pairs(reading), reading.skipped) == ([(text, choices[at]) for text, choices, at in QUIZ], [])
    assert {len(one.wrong) for one in reading.questions} == {2}


def test_a_filled_column_that_is_not_used_is_named():
    reading = sheet("Question,Answer,Type,Value,,Empty", "Red gem?,Ruby,Stone,200,check,")
    assert reading.notice == "Columns not used: C (Type), D (Value), E."


def test_an_unmarked_first_choice_is_taken_as_right_and_that_is_said():
    reading = sheet("Red gem?,Ruby,Jade,Opal", "Flightless bird?,Emu,Wren,Swift")
    assert (answers(reading), "none is marked" in reading.notice) == (["Ruby", "Emu"], True)


def test_a_first_row_that_is_like_the_rest_is_not_taken_for_headings():
    assert (
        answers(sheet("100,Red gem,Ruby", "200,Which is green?,Jade", "400,Which is black?,Jet"))[0] == "Ruby"
    )


def test_of_two_answers_the_one_after_the_question_is_its_own():
    assert answers(sheet("Answer,,Question,Answer", "Lima,,Red gem?,Ruby")) == ["Ruby"]


def test_a_series_of_columns_is_wrong_answers_only_if_it_is_like_the_answer():
    wrong = sheet("Frage,Antwort,Falsch 1,Falsch 2", "Red gem?,Ruby,Jade,Opal")
    hints = sheet("Frage,Antwort,Tipp 1,Tipp 2", "Red gem?,Ruby,It has four letters,It begins with R")
    assert (wrong.questions[0].wrong, hints.questions[0].wrong) == (("Jade", "Opal"), ())


@pytest.mark.parametrize(
    "lines",
    [
        (
            "round,value,category,question",
            "1,200,PLANETS,Mercury",
            "1,400,PLANETS,Saturn",
            "1,600,METALS,iron",
        ),
        ("Q,Red gem?", "A,Ruby", "Q,Green gem?", "A,Jade"),
        ("Red gem?,Jade,*Ruby,Jet", "Green gem?,*Jade,Ruby,Jet"),
    ],
)
def test_a_layout_that_is_not_understood_is_not_guessed_at(lines):
    assert sheet(*lines).questions == []


def test_choices_may_be_numbers():
    assert answers(sheet("2+2?,3,4,5,B", "1+1?,1,2,3,B", "3x3?,9,6,3,A")) == ["4", "2", "9"]


def test_a_question_with_two_answers_is_named():
    reading = sheet("Question,Answer", "Red gem?,Ruby", "Red gem?,Jade")
    assert reading.notice.endswith("another answer earlier: line 3.")


def test_a_key_shows_that_short_prompts_are_questions():
    reading = sheet("Red gem;Jade;Ruby;B", "Big bird;Emu;Wren;A", "Liquid metal;Iron;Mercury;B")
    assert (answers(reading), "few question marks" in reading.notice) == (["Ruby", "Emu", "Mercury"], True)


def test_what_will_not_show_as_it_was_meant_to_is_named():
    reading = sheet("Question,Answer", r"What is \(x^2\) at 3?,9", "Which flag?,peru.png")
    assert [line[-7:] for line in reading.notice.split("\n")] == ["line 2.", "line 3."]


def test_options_with_no_key_are_not_guessed_at():
    reading = sheet("Question,Option A,Option B,Option C", "Red gem?,Jade,Ruby,Opal")
    assert (reading.questions, "which column is which" in reading.notice) == ([], True)


@pytest.mark.parametrize("headings", ["Answer,Question", "Clue,Response"])
def test_a_clue_is_asked_and_its_response_loses_its_what_is(headings):
    clues = ["This planet is closest to the Sun", "She wrote Emma in 1815 at Chawton"]
    reading = sheet(headings, f"{clues[0]},What is Mercury?", f"{clues[1]},Who is Jane Austen?")
    assert pairs(reading) == list(zip(clues, ["Mercury", "Jane Austen"], strict=True))


def test_the_host_can_mark_blocks_side_by_side():
    reading = sheet(
        "Ruby,Red gem,Emu,Big bird", "Jade,Green gem,,", columns=["answer", "text"] * 2, header_row=0
    )
    assert (answers(reading), reading.skipped) == (["Ruby", "Jade", "Emu"], [])


def test_choices_that_differ_only_in_case_are_kept_and_never_typed():
    """Fault 23."""
    [question] = sheet("Question,A,B,C,Answer", "What is the symbol for cobalt?,CO,Co,co,Co").questions
    assert (question.answer, question.wrong, needs_its_choices(question)) == ("Co", ("CO", "co"), True)


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer\nWho wrote <em>Emma</em> &amp; more?,<i>Jane&nbsp;Austen</i>",
        '[{"question": "<p>Who wrote Emma &#38; more?</p>", "answer": "Jane <b>Austen</b>"}]',
        "Q: Who wrote<br>Emma &amp; more?\nA: <span class='x'>Jane Austen</span>",
        "<i>Jane Austen</i>\tWho wrote <u>Emma</u> &amp; more?",
    ],
)
def test_markup_is_read_as_the_text_that_it_stands_for(text):
    """Fault 24."""
    assert pairs(read(text.encode(), "quiz")) == [("Who wrote Emma & more?", "Jane Austen")]


def test_what_only_looks_like_markup_is_kept():
    reading = sheet("Question,Answer,Wrong", "Is a<b and c>d?,<br>,<b>", "Which is bold?,<b>x</b>,<i>x</i>")
    assert pairs(reading) == [("Is a<b and c>d?", "<br>"), ("Which is bold?", "<b>x</b>")]


def test_a_long_wrong_choice_or_explanation_does_not_cost_the_question():
    sentence = "A ruby is red because of the chromium that it holds."
    reading = sheet(
        "Question,Answer,Wrong,Wrong,Explanation", f"Red gem?,Ruby,{'x' * 121},Jade,{f'{sentence} ' * 9}"
    )
    [question] = reading.questions
    assert (question.wrong, question.explanation) == (("Jade",), " ".join([sentence] * 5))
    assert reading.notice.endswith("too long, or one too many: line 2.")


def test_yes_and_no_are_true_and_false_unless_something_else_is_asked():
    reading = sheet("Question,Answer", "Is ice cold?,Yes", "Do cows fly?,no", "What is nobelium's symbol?,No")
    assert [(one.kind, one.answer) for one in reading.questions] == [
        ("true-false", "True"),
        ("true-false", "False"),
        ("typed", "No"),
    ]


def test_choices_that_name_others_keep_their_order():
    reading = sheet(
        "Question,A,B,C,D,Key", "Eggs?,Hen,Turtle,Both A and B,Horse,B", "Red?,Jade,Ruby,Jet,Opal,B"
    )
    assert [one.answer_at for one in reading.questions] == [2, 0]
    [last] = sheet("Question,Answer,Wrong,Wrong", "Eggs?,All of the above,Hen,Turtle").questions
    assert last.answer_at == 3


def test_choices_lose_their_own_letters():
    reading = sheet(
        "Question,A,B,Key", "Red?,A) Jade,B) Ruby,B", "Green?,A) Jade,B) Ruby,A) Jade", "Blue?,a,b,F"
    )
    assert (answers(reading), list(reasons(reading))) == (["Ruby", "Jade"], [4])
