"""Lists as people type them, and as programs keep them."""

import json

import pytest

from bigboard.questions.importers import Hints, read
from tests.questions.importers.saving import Xml, docx_of
from tests.questions.importers.written import answers, reasons

ONE, TWO = "In Peru, what is the capital?", "Who wrote Emma?"
TYPED = [
    "{0}\nLima\n{1}\nJ. Austen",
    "{0}\n\nLima\n\n{1}\n\nJ. Austen",
    "{0}\nLima\n\n{1}\nJ. Austen",
    "1. {0}\nLima\n2. {1}\nJ. Austen",
    "1. {0}\nAnswer: Lima\n\n2. {1}\nAnswer: J. Austen",
    "1)\t{0}\nAnswer:\nLima\n2)\t{1}\nAns - J. Austen",
    "{0}\nAnswer: Lima\n{1}\nAnswer: J. Austen",
    "Q: {0}\nA: Lima\nQ: {1}\nA: J. Austen",
    "Q1. {0}\nA1. Lima\nQ2. {1}\nA2. J. Austen",
    "Q: {0} A: Lima\nQ: {1} A: J. Austen",
    "**Question 1:** {0}\n**Answer:** Lima\n\n---\n**Question 2:** {1}\n**Correct answer:** J. Austen",
    "{0} - Lima\n{1} - J. Austen",
    "{0} Lima\n{1} J. Austen",
    "1. {0} (Lima)\n2. {1} (J. Austen)",
    "1. {0} (Answer: Lima)\n2. {1} Answer: J. Austen",
    "{0}\tLima\n{1}\tJ. Austen",
    "{0}:Lima\n{1}:J. Austen",
    "{0}*Lima\n{1}*J. Austen",
    "Round 1\n1. {0}\nRound 2\n1. {1}\n\nAnswers\nRound 1\n1. Lima\nRound 2\n1. J. Austen",
    "{0}\n{1}\n\nThe answers\n\nLima\nJ. Austen",
    "Kysymys 1\n{0}\nOikea vastaus: Lima\nKysymys 2\n{1}\nOikea vastaus: J. Austen",
    "Frage: {0}\nAntwort: Lima\nFrage: {1}\nAntwort: J. Austen",
    "1. {0}\n→ Lima\n2. {1} → J. Austen",
    "| Question | Answer |\n|---|---|\n| {0} | Lima |\n| {1} | J. Austen |",
]
WITH_CHOICES = [
    "1. {0}\na) Quito\nb) Lima\nAnswer: b\n2. {1}\na) J. Austen\nb) Eliot\nAnswer: J. Austen",
    "1. {0}\nA. Quito\n*B. Lima\n\n2. {1}\nA. J. Austen ✓\nB. Eliot",
    "1. {0} a) Quito b) Lima\n2. {1} a) J. Austen b) Eliot\nAnswer key:\n1. B\n2. A",
    "{0}\n- Quito\n- **Lima**\n\n{1}\n- [x] J. Austen\n- [ ] Eliot",
    "1. {0}\n1) Quito\n2) Lima\nAnswer: 2\n2. {1}\n1) J. Austen\n2) Eliot\nAnswer: 1",
    "{0}\nA. Quito\nB. Lima\nĐáp án: B\n{1}\nA. J. Austen\nB. Eliot\nĐáp án: A",
    "1\n{0}\na) Quito\nb) Lima\n2\n2\n{1}\na) J. Austen\nb) Eliot\n1",
    "1|{0}|Quito:::Lima|1\n1|{1}|J. Austen:::Eliot|0",
    "{0}\nQuito\nLima\n2\n{1}\nJ. Austen\nEliot\n1",
]
RECORDS = [
    lambda text, choices, at: {"question": text, "options": choices, "answer": choices[at]},
    lambda text, choices, at: {"q": text, "answers": choices, "correctIndex": at},
    lambda text, choices, at: {"vraagtekst": text, "keuzes": choices, "juist": at},
    lambda text, choices, at: {
        "question": {"text": text},
        "choices": dict(zip("ab", choices, strict=True)),
        "correct": "ab"[at],
    },
    lambda text, choices, at: {
        "text": text,
        "answers": [{"text": one, "isCorrect": one == choices[at]} for one in choices],
    },
    lambda text, choices, at: {
        "question": text,
        "correctAnswer": choices[at],
        "incorrectAnswers": [choices[1 - at]],
    },
]
ASKED = [(ONE, "Lima", ("Quito",)), (TWO, "J. Austen", ("Eliot",))]


def found(reading):
    assert reading.skipped == []
    return [(one.text, one.answer, one.wrong) for one in reading.questions]


@pytest.mark.parametrize("layout", TYPED)
def test_a_list_reads_however_it_is_typed(layout):
    assert found(read(layout.format(ONE, TWO).encode(), "pasted")) == [
        (ONE, "Lima", ()),
        (TWO, "J. Austen", ()),
    ]


@pytest.mark.parametrize("layout", WITH_CHOICES)
def test_a_list_may_have_choices(layout):
    assert found(read(layout.format(ONE, TWO).encode(), "pasted")) == ASKED


@pytest.mark.parametrize("answer", ["2001: A Space Odyssey", "A. Lincoln", "1969.", "-40", "3. Reich"])
def test_an_answer_that_looks_like_a_label_is_kept_whole(answer):
    assert answers(read(f"{ONE}\nLima\n{TWO}\n{answer}".encode(), "pasted")) == ["Lima", answer]


def test_a_chat_bots_further_answers_are_accepted_and_that_is_said():
    reading = read(b"Jaws: what fish?:Shark:Great white\nRed gem?:Ruby\nName a big bird:Emu\n", "bot.txt")
    assert [(one.answer, one.accept) for one in reading.questions] == [
        ("Shark", ("Great white",)),
        ("Ruby", ()),
        ("Emu", ()),
    ]
    assert "right too" in reading.notice


@pytest.mark.parametrize(
    "text",
    [
        "Friday\nName a red gem.\nRuby\nName a big bird.\nEmu",
        "Red gem? (2 points)\nRuby\nBig bird? (1 point)\nEmu",
        "1. A red gem - Ruby\n2. A big bird - Emu",
        "A very red gem - Ruby\nA very big bird - Emu",
        '[["Red gem?", "Ruby"], ["Big bird?", "Emu"]]',
    ],
)
def test_a_question_need_not_end_in_a_question_mark_or_have_a_label(text):
    assert answers(read(text.encode(), "pasted")) == ["Ruby", "Emu"]


def test_a_missing_answer_does_not_turn_the_rest_backwards():
    reading = read(
        f"Friday\n{ONE}\nLima\nWhy?\n{TWO}\nAusten\nName a red gem.\nRuby\nHow?\nSo".encode(), "pasted"
    )
    assert (answers(reading), list(reasons(reading))) == (["Lima", "Austen", "Ruby", "So"], [1, 4])


@pytest.mark.parametrize("record", RECORDS)
@pytest.mark.parametrize("wrap", [list, lambda some: {"title": "Friday?", "data": {"questions": some}}])
def test_json_reads_in_any_shape(record, wrap):
    some = [record(ONE, ["Quito", "Lima"], 1), record(TWO, ["J. Austen", "Eliot"], 0)]
    assert found(read(json.dumps(wrap(some)).encode(), "quiz")) == ASKED


def test_the_host_can_say_which_of_jsons_keys_is_which():
    data = b'[{"land": "Peru", "city": "Lima"}]'
    assert answers(read(data, "quiz", Hints(columns=["answer", "text"], header_row=1))) == ["Peru"]


def test_a_word_document_may_have_a_table_or_a_list_with_the_right_choice_in_bold():
    table = docx_of(
        "Friday",
        [["Question", "Answer", "Wrong"], *([text, answer, *wrong] for text, answer, wrong in ASKED)],
    )
    bold = Xml("<w:r><w:rPr><w:b/></w:rPr><w:t>b) Lima</w:t></w:r>")
    listed = docx_of(f"1. {ONE}", "a) Quito", bold, f"2. {TWO}", "a) J. Austen", "b) Eliot", "Answer: A")
    assert found(read(table, "quiz.docx")) == found(read(listed, "quiz.docx")) == ASKED
