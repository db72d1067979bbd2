"""Each kind of answer, and what holds for all of them."""

import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigboard.questions.judge.finding import DOUBTFUL, PROBABLY, RIGHT, WRONG
from bigboard.questions.judge.matching import accepted, examine
from bigboard.questions.judge.notation import as_shown, literally

ALLOWED = {"+": {RIGHT}, "=": {RIGHT, PROBABLY}, "?": {PROBABLY, DOUBTFUL}, "!": {DOUBTFUL, WRONG}}
LINES = (Path(__file__).parent / "kinds.txt").read_text(encoding="utf-8").splitlines()
ROWS = [line.split(" ~ ") for line in LINES if not line.startswith("# ")]
CASES = [(expected, typed[1:], typed[0]) for expected, *answers in ROWS for typed in answers]

PIECES = [
    *"()|\\+-*/^=.,:'!%$°√½²⁻ 0019xe",
    " and ",
    " or ",
    ", ",
    " point ",
    "million ",
    "half ",
    " km",
    " July ",
]
PIECES += ["sin", "one ", "the ", "a ", "John ", " pm", "99999999999"]
TEXTS = st.text(max_size=200) | st.lists(st.sampled_from(PIECES), max_size=60).map(lambda p: "".join(p)[:200])
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def test_each_kind_of_answer():
    found = [(expected, typed, mark, examine([expected], typed)) for expected, typed, mark in CASES]
    assert [case for case in found if case[3] not in ALLOWED[case[2]]] == []


def test_few_answers_that_name_something_else_go_to_a_vote():
    findings = [examine([expected], typed) for expected, typed, mark in CASES if mark == "!"]
    assert findings.count(DOUBTFUL) <= len(findings) / 10


@pytest.mark.parametrize(
    ("expected", "typed"),
    [("Salt and pepper", "pepper and salt"), ("Puma or cougar", "puma"), ("Puma or cougar", "cougar")],
)
def test_a_pair_in_the_other_order_and_one_side_of_an_or_stand(expected, typed):
    """Fault 25."""
    assert accepted([expected], typed)


@pytest.mark.parametrize(
    ("expected", "wrong", "typed", "finding"),
    [
        ("cos(t)", "-cos(t)", "-COS (t)", WRONG),
        ("Co", "CO", "Co", RIGHT),
        ("Co", "CO", "CO", WRONG),
        ("Co", "CO", "co", DOUBTFUL),
        ("Lima, Peru", "Lima", "lima", WRONG),
        ("Salt and pepper", "Pepper and salt", "pepper & salt", WRONG),
        ("Mercury (the planet)", "Mercury (the god)", "mercury", RIGHT),
        ("Theodore Roosevelt", "Franklin Roosevelt", "Roosevelt", DOUBTFUL),
        ("Theodore Roosevelt", "Abraham Lincoln", "Roosevelt", PROBABLY),
    ],
)
def test_the_wrong_choices_count(expected, wrong, typed, finding):
    assert examine([expected], typed, [wrong]) is finding


def test_leaving_out_the_brackets_of_a_literal_answer_is_close():
    assert examine([literally("Mercury (planet)")], "mercury planet") is RIGHT
    assert examine([literally("Mercury (planet)")], "mercury") is PROBABLY
    assert examine([literally("(not) guilty")], "guilty") is DOUBTFUL
    assert examine([literally("cats|dogs")], "cats") is DOUBTFUL


@seeded
@given(TEXTS.filter(lambda text: as_shown(text)))
def test_an_answer_is_right_for_itself(text):
    assert examine([text], as_shown(text)) is RIGHT
    assert examine([literally(text)], text) is RIGHT


@seeded
@given(TEXTS, TEXTS)
def test_a_listed_wrong_choice_is_always_wrong(expected, wrong):
    assert examine([expected], wrong, [wrong]) is WRONG


@seeded
@given(TEXTS | st.sampled_from([expected for expected, *_ in ROWS]), TEXTS)
def test_any_200_characters_are_judged_quickly(expected, typed):
    started = time.process_time()
    examine([expected], typed, ["Paris"])
    assert time.process_time() - started < 1
