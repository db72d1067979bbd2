import base64
import json
from dataclasses import replace
from urllib.parse import quote, quote_plus

import pytest

from bigboard.engine.errors import BadInput
from bigboard.questions.importers import FORMATS, Hints, read
from tests.questions.importers.written import BLOOKET, FILES, answers, imported, reasons

TEXT_FILES = [name for name, (data, *_) in FILES.items() if not data.startswith(b"PK")]
SAVED = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.encode("utf-16"),
    "unmarked utf-16": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
}


def example(name, **hints):
    return read(FILES[name][0], "my-quiz.txt", Hints(**hints))


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_known_by_its_content(name):
    reading = example(name)
    assert (reading.format, answers(reading), list(reasons(reading))) == FILES[name][1:]
    assert reading.pack.name == "my-quiz"
    assert example(name, format=reading.format) == reading


def test_every_format_has_an_example():
    assert {format_ for _, format_, *_ in FILES.values()} == set(FORMATS)


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", TEXT_FILES)
def test_the_way_of_saving_changes_nothing(name, saved):
    text = FILES[name][0].decode().replace("\r\n", "\n")
    reading, usual = read(SAVED[saved](text), "my-quiz.txt"), example(name)
    if saved == "windows" and not text.isascii():
        usual.notice += (
            "\nIt is not Unicode, and is read as Windows-1252. If letters look wrong, give its encoding."
        )
    assert reading == replace(usual, notice=usual.notice.strip())


@pytest.mark.parametrize("name", TEXT_FILES)
def test_the_fence_of_a_chat_is_not_part_of_the_text(name):
    assert read(b"```text\n%s\n```\n" % FILES[name][0], "my-quiz.txt").pack == example(name).pack


@pytest.mark.parametrize(
    ("encoding", "text", "answer"),
    [
        ("cp1250", "Które miasto leży nad Odrą?", "Wrocław"),
        ("cp1251", "Кто написал «Войну и мир»?", "Толстой"),
        ("cp932", "日本の首都はどこですか?", "東京"),
        ("cp1252", "Où est né Molière?", "À Paris"),
    ],
)
def test_a_sheet_from_excel_reads_in_its_own_encoding_which_is_named(encoding, text, answer):
    reading = read(f"question,answer\r\n{text},{answer}\r\n".encode(encoding), "quiz.csv")
    assert (reading.questions, encoding[2:] in reading.notice) == ([imported("typed", text, answer)], True)


def test_opentriviaqa_is_utf_8_and_its_damaged_entries_are_named():
    data = "#Q Who?\n^ Zoë\n\n".encode() + "#Q Which café?\n^ Flore\n".encode("cp1252")
    reading = read(data, "mixed")
    assert (answers(reading), reading.notice) == (["Zoë", "Flore"], "Kept with a damaged character: line 4.")


def test_the_host_can_name_the_encoding():
    assert answers(read("кот\tcat".encode("cp1251"), "ru", Hints(encoding="cp1251"))) == ["кот"]


def test_open_trivia_db_keeps_its_labels_and_its_credit():
    reading = example("opentdb")
    first, second = reading.questions
    assert (first.text, first.category, first.difficulty) == ('What is 100% "agave"?', "Food & Drink", "hard")
    assert (first.wrong, second.kind) == (("Rum", "Gin", "Port"), "true-false")
    assert ("Open Trivia DB" in reading.pack.credit, reading.pack.licence) == (True, "CC BY-SA 4.0")


@pytest.mark.parametrize("encode", [quote, quote_plus, lambda text: base64.b64encode(text.encode()).decode()])
def test_open_trivia_db_is_decoded_exactly_once(encode):
    item = {
        "question": encode("Is &amp; 5%20 é?"),
        "correct_answer": encode("A+"),
        "incorrect_answers": [encode("B")],
    }
    reading = read(json.dumps([item]).encode(), "saved.json")
    assert reading.questions == [imported("multiple-choice", "Is &amp; 5%20 é?", "A+", ("B",))]


def test_open_trivia_db_says_why_it_sent_nothing():
    reading = read(b'{"response_code": 5, "result": []}', "reply.json")
    assert (reading.questions, "five seconds" in reading.notice) == ([], True)


def test_blooket_with_its_top_rows_wiped_goes_by_position():
    reading = read(b",,,,,,,\n,,,,,,,\n1,Half of four?,2,1,8,,20,1\n", "wiped.csv")
    assert (reading.format, answers(reading)) == ("blooket", ["2"])


def test_typed_rows_of_a_template_accept_every_option():
    assert read(BLOOKET.encode(), "b.csv").questions[1].accept == ("Kitty",)
    assert example("quizizz").questions[1] == imported(
        "typed", "A week has ___ days.", "seven", accept=("7",)
    )


def test_quizlet_asks_either_side():
    assert example("quizlet").questions[0].text == "a deep inlet, cut by ice"
    assert example("quizlet", question_side="term").questions[0].text == "fjord"


@pytest.mark.parametrize(
    ("text", "hints"),
    [
        ("oak,a tree, tall;ivy,a climber;", {}),
        ("oak\ta tree, tall;ivy\ta climber", {}),
        ("oak - a tree, tall\nivy - a climber", {}),
        ("oak//a tree,\ntall\n\nivy//a climber", {"within_card": "//", "between_cards": r"\n\n"}),
    ],
)
def test_quizlet_takes_other_separators(text, hints):
    cards = [(one.answer, one.text) for one in read(text.encode(), "set", Hints(**hints)).questions]
    assert cards == [("oak", "a tree, tall"), ("ivy", "a climber")]


def test_quizlet_is_split_at_its_own_comma():
    text = "Washington, D.C.,a capital, on the Potomac\n1,000,ten hundreds\nLima,a capital\n"
    assert answers(read(text.encode(), "set")) == ["Washington, D.C.", "1,000", "Lima"]


def test_a_card_that_looks_like_headings_is_still_a_card():
    assert answers(read(b"up\tdown\nproblem\tsolution\nhot\tcold", "opposites")) == ["up", "problem", "hot"]


def test_anki_reads_html_decks_and_clozes():
    reading = example("anki")
    assert [(one.text, one.category) for one in reading.questions] == [
        ("What is 3²?", "Maths"),
        ("Which tag breaks a line; in HTML?", "General"),
        ("_____ (city) is in Peru.", "General"),
    ]
    assert "picture" in reasons(reading)[7]


def test_aiken_keeps_an_unfinished_question_for_fixing():
    unfinished = example("aiken").skipped[0]
    assert unfinished.draft == {
        "kind": "multiple-choice",
        "text": "Which is left open?",
        "wrong": ["This", "That"],
    }


def test_only_six_choices_are_kept_and_the_right_one_is_among_them():
    options = "".join(f"{letter}) Room {letter}\n" for letter in "ABCDEFGH")
    [question] = read(f"Which room?\n{options}ANSWER: H".encode(), "rooms").questions
    assert (question.answer, len(question.wrong)) == ("Room H", 5)


def test_gift_reads_gaps_escapes_weights_and_categories():
    reading = example("gift")
    gap, number, _, short = reading.questions
    assert (gap.text, gap.wrong, gap.category) == (
        "The _____ flows through Cairo.",
        ("Congo", "Niger"),
        "Rivers",
    )
    assert (number.text, short.text, short.accept) == (
        "What is 6 = 2 x ?",
        "Name a river in Rome.",
        ("Tevere",),
    )
    for cause, reason in zip(
        ["essay", "range", "matching", "several", "braces"], reasons(reading).values(), strict=True
    ):
        assert cause in reason


def test_opentriviaqa_joins_lines_merges_options_and_is_filed_under_its_name():
    text = "Finish the rhyme: A stitch in time saves what?"
    assert example("opentriviaqa").questions == [
        imported("multiple-choice", text, "Nine", ("Ten",), category="My Quiz")
    ]


@pytest.mark.parametrize(
    ("data", "hints", "cause"),
    [
        (b" \n", {}, "empty"),
        (b"Dear diary.\nIt rained.", {}, "format is not one"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "not plain text"),
        (b"\xd0\xcf\x11\xe0 and so on", {}, "save it as .xlsx"),
        (b"<?xml version='1.0'?><svg/>", {}, "not Moodle"),
        (b"Why?:\n- So\n: : [", {}, "not whole YAML at line 3"),
        (b'{"results": [{"question": "Cut sho', {}, "not whole JSON"),
        (b'// mine\n[{"incorrect_answers": ["a", "b"]}]', {}, "not whole JSON"),
        (b'{"name": "something else"}', {}, "no list of questions"),
        (b"a\tb", {"encoding": "klingon"}, "not an encoding"),
        (b"a\tb", {"format": "gif"}, "Did you mean 'gift'"),
        (b"a\tb", {"columns": ["text", "anser"]}, "Did you mean 'answer'"),
        (b"a\tb", {"header_row": 9}, "no row 9"),
        (FILES["xlsx"][0], {"sheet": "Other"}, "no tab 'Other'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, hints, cause):
    with pytest.raises(BadInput, match=cause):
        read(data, "file", Hints(**hints))
