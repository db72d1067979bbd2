import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigboard.questions.judge.normalizing import likeness
from bigboard.questions.judge.notation import as_shown, forms, literally


@pytest.mark.parametrize(
    ("expected", "shown"),
    [
        ("(Abraham) Lincoln", "Abraham Lincoln"),
        ("John (F.) Kennedy", "John F. Kennedy"),
        ("Mercury (the planet)", "Mercury (the planet)"),
        ("(The) Thing (1982) | Thing", "The Thing (1982)"),
        ("New York|NYC", "New York"),
    ],
)
def test_a_screen_shows_no_notation(expected, shown):
    assert as_shown(expected) == shown


@pytest.mark.parametrize(
    "text",
    [
        "2(x+1)",
        "2 (x - 1)",
        "iron(III) oxide",
        "iron (III) oxide",
        "cos(t)",
        "cos (t)",
        "(3, 4)",
        "P(A|B)",
        "|x|",
    ],
)
def test_the_brackets_and_bars_of_a_formula_or_a_name_are_not_notation(text):
    assert forms(text) == [text]
    assert as_shown(text) == literally(text) == text


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(["(", ")", "|", "\\", " ", "word", "(note)", "x"])).map("".join))
def test_text_taken_literally_has_one_form_and_is_shown_as_it_came(text):
    tidy = " ".join(text.split())
    assert forms(literally(text)) == [tidy]
    assert as_shown(literally(text)) == tidy


def test_likeness_ignores_case_accents_articles_and_spacing_and_nothing_else():
    assert len({likeness(one) for one in ("The São Paulo", " sao  paulo", "SAOPAULO")}) == 1
    others = [
        "x + 2",
        "x - 2",
        "$20",
        "£20",
        "vitamin A",
        "vitamin",
        "1 1/2",
        "11/2",
        "a + b",
        "+ b",
        "x²",
        "x2",
    ]
    assert len(set(map(likeness, others))) == len(others)
