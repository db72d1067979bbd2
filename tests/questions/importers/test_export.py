import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.questions.importers import read
from bigboard.questions.packs.entry_types import QUESTION_KINDS
from bigboard.questions.packs.pack_format import FACE, Pack, as_toml, built_in, entry, tidy
from bigboard.questions.sheet_export import as_csv, as_xlsx, as_zip, left_behind
from tests.questions.importers.saving import unzipped

AWKWARD = [
    "=1+1",
    "'=A1",
    "-40",
    "@me",
    "007",
    "1,2",
    "a|b;c",
    '"',
    "TRUE",
    "False",
    "B",
    "_x0041_",
    "<r>a</r>",
    "Answer",
    "<b>a</b> &amp;",
    "All of the above",
    "Yes",
    "1. a",
    "a.png",
]
WORDS = (st.sampled_from(AWKWARD) | st.text(max_size=12)).map(tidy).filter(bool)
EXPORTS = [as_csv, as_xlsx, as_zip, lambda pack: as_toml(pack).encode()]


@st.composite
def entries(draw):
    kind = draw(st.sampled_from([*QUESTION_KINDS, "prize", "grocery"]))
    if kind == "grocery":
        return kind, {"name": draw(WORDS), "cents": draw(st.integers(1, 100_000))}
    if kind == "prize":
        words = {field: draw(WORDS) for field in ("name", "line", "make")}
        return kind, words | {
            "value": draw(st.integers(0, 10**15)),
            "kind": draw(st.sampled_from(["item", "car"])),
        }
    answer, *wrong = draw(st.lists(WORDS, min_size=1 + (kind == "multiple-choice"), max_size=6, unique=True))
    return kind, {
        "text": draw(WORDS),
        "answer": draw(st.booleans()) if kind == "true-false" else answer,
        "wrong": wrong,
        "accept": draw(st.lists(WORDS, max_size=2)),
        "category": draw(WORDS),
        "difficulty": draw(st.sampled_from(["easy", "medium", "hard"])),
        "needs_choices": draw(st.booleans()),
        "explanation": draw(WORDS | st.just("")),
        "answer_at": draw(st.integers(0, min(2, len(wrong) + 1))),
        "literal": draw(st.booleans()),
    }


@pytest.mark.slow
@given(st.tuples(WORDS, WORDS | st.just(""), WORDS), st.lists(entries(), max_size=4))
def test_export_then_import_gives_the_same_pack(about, written):
    pack = Pack(*about)
    for kind, fields in written:
        pack.entries.setdefault(kind, []).append(entry(kind, fields))
    for export in EXPORTS:
        reading = read(export(pack), "exported")
        assert (reading.pack, reading.skipped) == (pack, [])


@pytest.mark.parametrize("export", [as_csv, as_xlsx])
def test_the_built_in_packs_come_back_from_a_sheet_which_says_what_it_leaves_behind(export):
    for pack in built_in():
        reading = read(export(pack), "exported")
        plain = {
            kind: [one for one in some if not getattr(one, "attachments", ())]
            for kind, some in pack.entries.items()
            if kind != FACE
        }
        assert reading.pack.entries == {kind: some for kind, some in plain.items() if some}
        assert len(reading.skipped) == sum(bool(one.attachments) for one in pack.questions)
        assert bool(left_behind(pack)) == (plain != pack.entries)


def test_no_exported_cell_is_a_formula():
    question = entry("multiple-choice", {"text": "=1+1", "answer": "+2", "wrong": ["-2", "@A1", "{=A1}"]})
    pack = Pack("=A1", entries={"multiple-choice": [question]})
    _, cells = csv.reader(io.StringIO(as_csv(pack).decode("utf-8-sig")))
    assert [cell for cell in cells if cell.startswith("'")] == ["'=1+1", "'+2", "'-2", "'@A1", "'=A1"]
    assert b"<f" not in unzipped(as_xlsx(pack))["xl/worksheets/sheet1.xml"]
