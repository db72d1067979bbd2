"""Files that are too large or are broken give a message."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigboard.engine.errors import BadInput
from bigboard.questions.importers import FORMATS, Hints, read
from tests.questions.importers.saving import Formatted, Xml, ods_of, rewritten, unzipped, xlsx_of, zipped
from tests.questions.importers.written import FILES, SHEET

pytestmark = pytest.mark.slow

XLSX, TAB, STRINGS = FILES["xlsx"][0], "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
REPEATED = '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="{}"/>'
SPACES = '<table:table-cell office:value-type="string"><text:s text:c="9999999999"/></table:table-cell>'
TOO_MUCH = {
    "over 50 MB": lambda: bytes(50_000_001),
    "2,000,000 lines": lambda: b"\n" * 2_000_001,
    "100,000 questions": lambda: b"[" + b"{}," * 100_000 + b"{}]",
    "than 100,000 questions": lambda: (
        b"format = 1\n" + b'[[typed]]\ntext = "Why?"\nanswer = "So"\n' * 100_001
    ),
    "256 columns": lambda: b"Question,Answer\n" + b"x," * 300,
    "200,000 rows": lambda: rewritten(XLSX, TAB, b'r="C4"', b'r="XFD1048576"'),
    "4,000,000 cells": lambda: rewritten(XLSX, TAB, b'r="C4"', b'r="GA150000"'),
    "columns": lambda: ods_of([[Xml(REPEATED.format(16_000))]]),
    "rows": lambda: ods_of(
        SHEET, f'<table:table-row table:number-rows-repeated="999999">{REPEATED.format(9)}</table:table-row>'
    ),
    "characters": lambda: ods_of([[Xml(SPACES)]]),
    "50,000,000 characters": lambda: rewritten(xlsx_of([["echo"]] * 100), STRINGS, b"echo", b"o" * 600_000),
    "cells": lambda: rewritten(XLSX, STRINGS, b'uniqueCount="', b'uniqueCount="99999999'),
    "10,000 parts": lambda: zipped({f"{n}.png": b"" for n in range(10_001)}),
    "2,000,000 tags": lambda: b"<quiz>" + b"<a/>" * 2_000_000,
    "document type": lambda: b'<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>',
    "characters of YAML": lambda: b"AUTHOR: " + b"x" * 3_000_000,
    "when unpacked": lambda: zipped({"xl/workbook.xml": bytes(150_000_001)}),
}
LITTER = st.binary(max_size=4) | st.sampled_from(
    [*(bytes([one]) for one in b'"{}[]#=~,;\t\n\\<>&-09'), b"9" * 30, b"\\ud800"]
)
CUTS = st.lists(
    st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 3, 20, 10**6]), LITTER), min_size=1, max_size=3
)


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_by_name(limit):
    with pytest.raises(BadInput, match=limit):
        read(TOO_MUCH[limit](), "large")


def damaged(data, cuts):
    for where, length, litter in cuts:
        at = int(where * len(data))
        data = data[:at] + litter + data[at + length :]
    return data


def assert_a_reading_or_a_message(data, format_=None):
    try:
        reading = read(data, "damaged", Hints(format=format_))
    except BadInput as refusal:
        said = [str(refusal)]
    else:
        said = [one.reason for one in reading.skipped] + [one.text + one.answer for one in reading.questions]
    assert all(text and text.isprintable() for text in said)


@pytest.mark.parametrize("name", FILES)
@given(cuts=CUTS, format_=st.none() | st.sampled_from(list(FORMATS)))
def test_a_damaged_file_gives_a_message(name, cuts, format_):
    assert_a_reading_or_a_message(damaged(FILES[name][0], cuts), format_)


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("ods", "content.xml"),
        ("sigame", "content.xml"),
        ("docx", "word/document.xml"),
        *(("kahoot", part) for part in (TAB, STRINGS, "xl/workbook.xml", "xl/styles.xml")),
    ],
)
@given(cuts=CUTS)
def test_a_workbook_that_is_damaged_inside_gives_a_message(name, part, cuts):
    parts = unzipped(FILES[name][0])
    assert_a_reading_or_a_message(zipped(parts | {part: damaged(parts[part], cuts)}))


@given(st.floats(allow_nan=False, allow_infinity=False), st.text('0#?.,%/ E+-;"\\[]$ymdhs_*@8', max_size=12))
def test_any_number_in_any_format_gives_a_message(value, code):
    assert_a_reading_or_a_message(xlsx_of([["Question", "Answer"], ["What?", Formatted(value, code)]]))
