"""A pack keeps its author's order, across kinds."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bigboard.questions.importers import read
from bigboard.questions.packs import editing
from bigboard.questions.packs.entry_types import QUESTION_KINDS
from bigboard.questions.packs.pack_format import Pack, as_toml, entry, parse_pack, read_pack
from bigboard.questions.packs.user_packs import UserPacks
from bigboard.questions.sheet_export import as_csv, as_xlsx, as_zip

KINDS = st.sampled_from([*QUESTION_KINDS, "grocery"])
EDITS = st.tuples(st.sampled_from(["add", "change", "delete", "merge"]), KINDS, st.integers(0, 9))
MIXED = {
    "quiz.csv": "Question,Answer,Wrong\nOne?,Ant,\nTwo?,Bee,Wasp\nThree?,True,False\nFour?,Cat,\n",
    "quiz.gift": "One?{=Ant}\n\nTwo?{=Bee ~Wasp}\n\nThree?{T}\n\nFour?{=Cat}\n",
    "quiz.txt": "1. One?\nAnswer: Ant\n\n2. Two?\nA) Bee\nB) Wasp\nAnswer: A\n\n"
    "3. Three?\nAnswer: True\n\n4. Four?\nAnswer: Cat\n",
    "quiz.toml": """
        missing-link = [{text = "One?", answer = "Ant"}]
        [[typed]]
        text = "Two?"
        answer = "Bee"
        explanation = '''
        [[typed]]'''
        # [[typed]]
        [[ "true-false" ]]
        text = "Three?"
        answer = true
        [[typed]]
        text = "Lost?"
        answer = "Yes"
        picture = "0123456789abcdef0123456789abcdef.jpg"
        [[typed]]
        text = "Four?"
        answer = "Cat"
    """,
}


def made(kind, number):
    fields = {"text": f"Question {number}?", "answer": "True", "wrong": ["No"] * (kind == "multiple-choice")}
    return kind, entry(kind, {"name": f"Jam {number}", "cents": 99} if kind == "grocery" else fields)


@pytest.mark.parametrize("name", MIXED)
def test_a_file_that_mixes_kinds_is_imported_in_its_order(name):
    pack = read(MIXED[name].encode(), name).pack
    assert [one.text for one in pack.questions] == ["One?", "Two?", "Three?", "Four?"]
    assert len(pack.entries) == 3


def test_a_pack_that_is_given_only_its_entries_has_them_kind_by_kind():
    written = [made("typed", 1), made("typed", 2), made("true-false", 3)]
    pack = Pack("Ours", entries=Pack("").holding(written).entries)
    assert pack.in_order == parse_pack(as_toml(pack), "ours.toml").in_order == written


@settings(max_examples=30)
@given(st.lists(KINDS, min_size=1, max_size=8), st.lists(EDITS, max_size=4))
def test_the_order_survives_storing_editing_and_every_export(kinds, edits):
    expected = [made(kind, number) for number, kind in enumerate(kinds)]
    with tempfile.TemporaryDirectory() as folder:
        own = UserPacks(Path(folder))
        pack = own.add(Pack("Ours").holding(expected))
        for number, (how, kind, place) in enumerate(edits, start=100):
            new, place = made(kind, number), place % len(expected)
            old = list(editing.everything(pack))[place]
            if how == "change":
                edited, expected[place] = editing.replacing(pack, old, *new), new
            elif how == "delete" and len(expected) > 1:
                edited = editing.without(pack, old)
                del expected[place]
            elif how == "merge":
                more = [new, made("typed", -number), made(kind, 10 * number)]
                edited = editing.merged(pack, Pack("More").holding([expected[place], *more]))
                expected += more
            else:
                edited = editing.adding(pack, [new])
                expected.append(new)
            pack = own.change("Ours", lambda _, edited=edited: edited)
        assert pack.in_order == read_pack(Path(folder, "ours.toml")).in_order == expected
    assert pack.questions == [one for kind, one in expected if kind != "grocery"]
    for data in (as_csv(pack), as_xlsx(pack), as_zip(pack), as_toml(pack).encode()):
        assert read(data, "exported").pack.in_order == expected
