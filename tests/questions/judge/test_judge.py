"""Fault 18."""

import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.questions.judge.matching import Finding, examine
from bigboard.questions.packs.pack_format import built_in

with (Path(__file__).parent / "judging.tsv").open(encoding="utf-8", newline="") as file:
    CASES = [tuple(row[:3]) for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)][1:]

# More of each kind, so that the rules and not the cases are what pass.
CASES += [
    tuple(case.split(" / "))
    for case in """
    Dvořák / DVORAK / right
    Straße / strasse / right
    Côte d'Ivoire / cote divoire / right
    Salt and pepper / salt n pepper / right
    New Zealand / newzealand / right
    144 / one hundred and forty-four / right
    1945 / nineteen forty five / right
    2,500,000 / two million five hundred thousand / right
    1 million / 1000000 / right
    -40 / minus forty / right
    3.14 / 3.140 / right
    75% / seventy five percent / right
    Louis XIV / louis the fourteenth / right
    World War II / world war two / right
    Dr. Seuss / doctor seuss / right
    Mediterranean / mediteranean / right
    Einstein / einstien / right
    Jupiter / jupitor / right
    Wolf / wolves / right
    Cherry / cherries / right
    Vitamin A / vitamin a / right
    Mozart / who was mozart / right
    東京 / 東京 / right
    Elizabeth I / elizabeth ii / wrong
    Elizabeth I / elizabeth / wrong
    3.14 / 314 / wrong
    1/2 / 12 / wrong
    Apollo 11 / apollo 13 / wrong
    40 below / 40 / wrong
    Gambia / zambia / wrong
    Iceland / ireland / wrong
    Slovakia / slovenia / wrong
    Monet / manet / wrong
    Sodium nitrate / sodium nitrite / wrong
    Ethane / methane / wrong
    Stalactite / stalagmite / wrong
    Virginia / west virginia / wrong
    North Korea / korea / wrong
    Pacific Ocean / ocean / wrong
    Vitamin A / vitamin / wrong
    C# / c / wrong
    Paris / paris or rome / wrong
    सुमन / समन / wrong
    Nile / nile river / close
    Albert Einstein / einstein / close
    Nietzsche / neetsche / close
    """.strip().split("\n    ")
]
ALLOWED = {"right": {"right"}, "wrong": {"wrong", "close"}, "close": {"close", "right"}}


@pytest.mark.parametrize(("expected", "typed", "verdict"), CASES)
def test_each_case(expected, typed, verdict):
    finding = examine([expected], typed)
    assert finding.verdict in ALLOWED[verdict]
    assert (finding in (Finding.RIGHT, Finding.PROBABLY)) == (verdict != "wrong"), "with nobody to vote"


def test_close_is_rare_for_an_answer_that_names_something_else():
    verdicts = [
        examine([expected], typed).verdict for expected, typed, verdict in CASES if verdict == "wrong"
    ]
    assert verdicts.count("close") <= len(verdicts) / 10


def test_every_built_in_answer_is_right_and_no_wrong_choice_is():
    for pack in built_in():
        for one in pack.entries.get("multiple-choice", []):
            answers = [one.answer, *one.accept]
            assert {examine(answers, typed.upper(), one.wrong) for typed in answers} == {Finding.RIGHT}, one
            assert {examine(answers, typed, one.wrong) for typed in one.wrong} == {Finding.WRONG}, one


@given(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6))
def test_a_number_is_right_only_for_itself(expected, typed):
    assert examine([f"{expected:,}"], str(expected)) is Finding.RIGHT
    assert (examine([str(expected)], str(typed)) is Finding.WRONG) == (expected != typed)


@given(st.text(max_size=40), st.text(max_size=40))
def test_any_text_gets_a_verdict(expected, typed):
    assert examine([expected], typed).verdict in ALLOWED
