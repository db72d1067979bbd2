import csv
from datetime import date, datetime, time, timedelta

import pytest

from bigboard.props.prizes import Prize
from bigboard.questions.importers import Hints, read
from bigboard.questions.packs.entry_types import Grocery
from tests.questions.importers.saving import Formatted, Xml, csv_of, ods_of, xlsx_of
from tests.questions.importers.written import SHEET, answers, imported, reasons

HEADINGS, *BODY = SHEET
LAYOUTS = {
    "title": [["Questions, for Friday"], [], *SHEET],
    "empty rows": [HEADINGS, [], BODY[0], [""] * 5, *BODY[1:], []],
    "capitals": [[heading.upper() for heading in HEADINGS], *BODY],
    "spaces": [[f" {cell} " for cell in row] for row in SHEET],
    "margin": [["", "", *row] for row in SHEET],
    "other order": [[*row[1:], row[0]] for row in SHEET],
    "notes": [[*row, "Notes"] for row in SHEET],
    "short rows": [[cell for cell in row if cell] for row in SHEET],
    "headings again": [*SHEET[:2], HEADINGS, *SHEET[2:]],
}
SAVERS = {
    "csv": csv_of,
    "semicolons": lambda rows: csv_of(rows, ";", "cp1252"),
    "declared": lambda rows: b"sep=;\r\n" + csv_of(rows, ";"),
    "unicode text": lambda rows: csv_of(rows, "\t", "utf-16"),
    "pipes": lambda rows: csv_of(rows, "|", quoting=csv.QUOTE_ALL),
    "xlsx": xlsx_of,
    "inline strings": lambda rows: xlsx_of(rows, {"constant_memory": True}),
    "ods": ods_of,
}


def sheet(*lines, **hints):
    return read("\n".join(lines).encode(), "quiz.csv", Hints(**hints))


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_and_saving_change_nothing(layout, saver):
    reading = read(SAVERS[saver](LAYOUTS[layout]), "quiz")
    assert reading.skipped == []
    assert reading.questions == [
        imported("multiple-choice", BODY[0][1], "Crème brûlée", ("Flan", "Éclair"), category="Food"),
        imported("typed", BODY[1][1], "Plums", category="Food"),
        imported("true-false", BODY[2][1], "False", ("True",), category="Space"),
    ]


def test_good_rows_load_and_each_bad_row_is_named():
    """Fault 16. Ragged and blank rows neither stop an import nor shift its columns."""
    reading = sheet(
        "Question,Answer,Category",
        "What do bees make?,Honey,Nature",
        "",
        "What is frozen water?,Ice",
        "In Paris, what is the river?,Seine,Places",
        "What has no answer?",
        ",Orphan,Nature",
        '"What is left open?,A quote,Words',
        "What do hens lay?,Eggs,Nature,,,",
        ",,",
        "In Rome, what is the river?,Tiber,",
        '"Jaws" is about what?,A shark,"Films, old"',
        f"{'Long ' * 200}?,Yes,Words",
    )
    assert [(one.answer, one.category) for one in reading.questions] == [
        ("Honey", "Nature"),
        ("Ice", "General"),
        ("A quote", "Words"),
        ("Eggs", "Nature"),
        ("A shark", "Films, old"),
    ]
    causes = {5: "4 cells", 6: "no right answer", 7: "no question", 11: "4 cells", 13: "over 700 characters"}
    assert reasons(reading).keys() == causes.keys()
    assert all(cause in reasons(reading)[line] for line, cause in causes.items())
    assert reading.skipped[2].draft == {"kind": "typed", "answer": "Orphan", "category": "Nature"}


@pytest.mark.parametrize(
    "lines",
    [
        ("Question,A,B,C,Correct", "Red gem?,Jade,Ruby,Opal,b"),
        ("No.,Prompt,Option 1,Option 2,Option 3,Answer key", "1,Red gem?,Jade,Ruby,Opal,2.0"),
        ("question_text,choiceA,choiceB,choiceC,correctAnswer", "Red gem?,Jade,Ruby,Opal,RUBY"),
        ("Q,Question,Answer A,Answer B,Answer C,Right answer", "1,Red gem?,Jade,Ruby,Opal,B) Ruby"),
        (
            "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)",
            "Red gem?,Ruby,Jade,Opal",
        ),
        ("Question,Answer,Option 2,Option 3", "Red gem?,Ruby,Jade,Opal"),
        ("Question,Choices,Answer", "Red gem?,Jade | Ruby | Opal,Option B"),
        ("Clue, Solution, Distractors", 'Red gem?, Ruby, "Jade, Opal"'),
        ("Question,Answer 1,Answer 2,Answer 3\uff08Optional\uff09,Correct", "Red gem?,Jade,Ruby,Opal,2"),
        ("Q,A,Wrong,Wrong", "Red gem?,Ruby,Jade,Opal"),
        ("Frage;Lösung;Falsche Antwort 1;Falsche Antwort 2", "Red gem?;Ruby;Jade;Opal"),
    ],
)
def test_headings_have_many_names(lines):
    assert sheet(*lines).questions == [imported("multiple-choice", "Red gem?", "Ruby", ("Jade", "Opal"))]


def test_other_rows_settle_whether_a_number_is_a_place_or_an_answer():
    top = ("Question,A,B,C,Answer", "One and one?,2,3,1,2")
    assert answers(sheet(*top, "Red gem?,Jade,Ruby,Opal,Ruby")) == ["2", "Ruby"]
    assert answers(sheet(*top, "Red gem?,Jade,Ruby,Opal,2")) == ["3", "Ruby"]
    assert "could mean '2' or '3'" in reasons(sheet(*top))[2]


def test_a_letter_means_the_column_with_that_heading_wherever_it_stands():
    assert answers(sheet("Answer,Option C,Option B,Option A,Question", "A,Opal,Jade,Ruby,Red gem?")) == [
        "Ruby"
    ]


def test_an_index_may_count_from_zero():
    assert answers(sheet("Question,A,B,Correct index", "Up?,Sky,Sea,0", "Down?,Sky,Sea,1")) == ["Sky", "Sea"]


def test_an_answer_that_is_no_choice_is_skipped_with_its_choices_kept():
    [skipped] = sheet("Question,A,B,C,Answer", "Red gem?,Jade,Ruby,,C").skipped
    assert ("not one of its choices" in skipped.reason, skipped.draft["wrong"]) == (True, ["Jade", "Ruby"])


def test_the_host_says_which_column_is_which():
    lines = ("Poser,Who,Reply", "Red gem?,Sam,Ruby")
    unsure = sheet(*lines)
    assert (unsure.questions, unsure.sheet.rows[0]) == ([], ["Red gem?", "Sam", "Ruby"])
    assert unsure.sheet.headings == ["Poser", "Who", "Reply"]
    assert "which column is which" in unsure.notice
    assert answers(sheet(*lines, header_row=1, columns=["text", "", "answer"])) == ["Ruby"]
    assert answers(sheet(*lines, header_row=0, columns=["text", "", "answer"])) == ["Reply", "Ruby"]


def test_every_tab_with_questions_is_read_and_the_others_are_named():
    scores = [["Team", "Points"], ["Owls", 7], ["Bats", 3], ["Cats", 9]]
    data = xlsx_of(Notes=[["Read me"]], One=SHEET[:2], Two=[HEADINGS, BODY[1], ["", "Why?"]], Scores=scores)
    reading = read(data, "quiz.xlsx")
    assert (reading.sheet.tab, answers(reading)) == ("One", ["Crème brûlée", "Plums"])
    assert reasons(reading) == {3: "It has no right answer (tab 'Two')."}
    assert reading.notice.endswith("no questions: 'Notes', 'Scores'.")
    assert answers(read(data, "quiz.xlsx", Hints(sheet="two"))) == ["Plums"]


def test_credit_and_licence_may_stand_above_the_headings():
    pack = sheet("Credit: Class 5", "License,CC0", "Question,Answer", "Red gem?,Ruby").pack
    assert (pack.credit, pack.licence) == ("Class 5", "CC0")


@pytest.mark.parametrize(
    ("price", "cents"),
    [("$3.49", 349), ("3,5 €", 350), ("1.000", 100_000), (".99", 99), ("79¢", 79), ("45p", 45)],
)
def test_a_grocery_is_priced_as_people_write_it(price, cents):
    assert sheet("Product;Price", f"Jam;{price}").pack.entries == {"grocery": [Grocery("Jam", cents)]}


def test_a_sheet_may_list_prizes():
    reading = sheet("Prize,Value,Type", 'Canoe,"$1,200",boat', "Debt,-5,item", "Hug,lots,item")
    assert reading.pack.entries == {"prize": [Prize("Canoe", 1200, "boat")]}
    assert list(reasons(reading)) == [3, 4]


SHOWN = [
    (4.0, "General", "4"),
    (0.1 + 0.2, "General", "0.3"),
    (True, "General", "True"),
    (299792458, 3, "299,792,458"),
    (2.675, "0.00", "2.68"),
    (0.5, 9, "50%"),
    (0.125, "0.0%", "12.5%"),
    (7, "000", "007"),
    (5551234, "000-0000", "555-1234"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (-3, "#,##0.00\\ [$€-407];[Red]\\(0\\)", "(3)"),
    (9.5, "#,##0.00\\ [$€-407]", "9.50 €"),
    (-40, '0"°C"', "-40°C"),
    (2500000, '0.0,," million"', "2.5 million"),
    (6.022e23, "0.00E+00", "6.02E+23"),
    (1.75, "# ?/?", "1 3/4"),
    (0.5, "?/8", "4/8"),
    (date(1969, 7, 20), 14, "1969-07-20"),
    (date(1969, 7, 20), "d mmmm yyyy", "20 July 1969"),
    (date(1969, 7, 4), "dd/mm/yy", "04/07/69"),
    (datetime(2001, 2, 3, 16, 5), "ddd m/d h:mm AM/PM", "Sat 2/3 4:05 PM"),
    (time(9, 30), "hh:mm", "09:30"),
    (time(0, 3, 59, 400_000), "m:ss.0", "3:59.4"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
]


@pytest.mark.parametrize("options", [{}, {"date_1904": True}])
def test_a_number_or_date_reads_as_excel_showed_it(options):
    rows = [["Question", "Answer"], *(["What?", Formatted(value, code)] for value, code, _ in SHOWN)]
    assert answers(read(xlsx_of(rows, options), "numbers.xlsx")) == [shown for *_, shown in SHOWN]


def test_a_number_or_date_reads_as_libreoffice_showed_it():
    comment = "<office:annotation><text:p>Check this</text:p></office:annotation>"
    cells = [
        ('"percentage" office:value="0.5"', "50,0 %"),
        ('"date" office:date-value="1969-07-20"', "20. Juli 1969"),
        ('"float" office:value="7" table:number-columns-repeated="2"', "007"),
    ]
    rows = [
        [
            "",
            "What?",
            Xml(
                f"<table:table-cell office:value-type={value}>"
                f"{comment}<text:p>{text}</text:p></table:table-cell>"
            ),
        ]
        for value, text in cells
    ]
    reading = read(ods_of([[], ["", "Question", "Answer", "Accept"], *rows]), "numbers.ods")
    assert (answers(reading), reading.questions[2].accept) == ([text for _, text in cells], ("007",))
