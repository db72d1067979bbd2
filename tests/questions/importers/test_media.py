"""Pictures and sounds that come with questions."""

import base64
import io
import json
import sqlite3

import pytest
import xlsxwriter
from PIL import Image

from bigboard.engine.errors import BadInput
from bigboard.questions.importers import read
from bigboard.questions.media.attachments import attachment
from bigboard.questions.packs.pack_format import FACE, Pack, built_in, entry
from bigboard.questions.sheet_export import as_zip
from tests.kit.photographs import photograph
from tests.questions.importers.saving import Xml, docx_of, ods_of, unzipped, zipped
from tests.questions.importers.written import answers, reasons

SOUND = b"ID3" + bytes(50)


def square(colour):
    Image.new("RGB", (40, 40), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


RED, BLUE = square("red"), square("blue")


def workbook(place):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for y, row in enumerate(
            [["Question", "Answer"], ["Which?", "Red"], ["None?", "Air"], ["And?", "Blue"]]
        ):
            sheet.write_row(y, 0, row)
            sheet.set_row_pixels(y, 50)
        for y, data in ((1, RED), (3, BLUE)):
            place(sheet, y, {"image_data": io.BytesIO(data)})
    return file.getvalue()


def anki_deck():
    database = sqlite3.connect(":memory:")
    database.executescript("""
        CREATE TABLE col (decks); INSERT INTO col VALUES ('{"1": {"name": "Art::Colours"}}');
        CREATE TABLE cards (nid, did); INSERT INTO cards VALUES (1, 1), (1, 1);
        CREATE TABLE notes (id, flds);
        INSERT INTO notes VALUES (1, '<img src="a%20b.png">' || char(31) || 'Red');
    """)
    return zipped({"collection.anki2": database.serialize(), "media": json.dumps({"0": "a b.png"}), "0": RED})


def ods():
    cell = Xml(
        '<table:table-cell><draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
        "</table:table-cell>"
    )
    return zipped(
        unzipped(ods_of([["Question", "Answer"], ["Which?", "Red", cell]])) | {"Pictures/a.png": RED}
    )


CARRIERS = {
    "zip": lambda: zipped(
        {"q/q.csv": "Picture,Answer\nA.PNG,Red", "q/art/a.png": RED, "__MACOSX/q/._q.csv": ""}
    ),
    "pack": lambda: zipped(
        {"q/q.toml": '[[typed]]\ntext = "So?"\nanswer = "Red"\npicture = "a.png"', "q/a.png": RED}
    ),
    "ods": ods,
    "apkg": anki_deck,
    "docx": lambda: docx_of(
        "1. Which?", Xml('<w:r><a:blip r:embed="one"/></w:r>'), "Answer: Red", picture=RED
    ),
    "siq": lambda: zipped(
        {
            "content.xml": '<package><theme><question><scenario><atom type="image">@a b.png</atom>'
            "</scenario><right><answer>Red</answer></right></question></theme></package>",
            "Images/a%20b.png": RED,
        }
    ),
    "moodle": lambda: (
        '<quiz><question type="shortanswer"><questiontext>'
        '<text>&lt;img src="@@PLUGINFILE@@/a%20b.png"></text>'
        f'<file name="a b.png">{base64.encodebytes(RED).decode()}</file></questiontext>'
        '<answer fraction="100"><text>Red</text></answer></question></quiz>'
    ).encode(),
}


@pytest.mark.parametrize("carrier", CARRIERS)
def test_a_picture_comes_with_its_question(carrier):
    reading = read(CARRIERS[carrier](), "quiz")
    [question] = reading.questions
    assert (question.answer, reading.pack.media[question.picture]) == ("Red", attachment(RED).data)


@pytest.mark.parametrize(
    "place",
    [
        lambda sheet, y, image: sheet.insert_image(y, 2, "a.png", image),
        lambda sheet, y, image: sheet.insert_image(y - 1, 2, "a.png", image | {"y_offset": 45}),
        lambda sheet, y, image: sheet.embed_image(y, 2, "a.png", image),
    ],
    ids=["floating", "poking into the row above", "in the cell"],
)
def test_a_workbooks_picture_goes_with_its_row(place):
    reading = read(workbook(place), "quiz.xlsx")
    assert [one.picture for one in reading.questions] == [attachment(RED).id, "", attachment(BLUE).id]


def test_a_question_whose_picture_cannot_be_had_is_skipped_and_named(tmp_path):
    (folder := tmp_path / "quiz").mkdir()
    for name, data in {"quiz/red.png": RED, "quiz/torn.png": RED[:30], "outside.png": RED}.items():
        (tmp_path / name).write_bytes(data)
    names = ["red.png", "gone.png", "https://example.org/red.png", "../outside.png", "torn.png"]
    sheet = "Question,Answer,Shown\n" + "".join(f"Which?,Red,{name}\n" for name in names)
    reading = read(sheet.encode(), "quiz.csv", folder=folder)
    causes = ["'gone.png', is missing", "does not fetch", "is missing", "picture"]
    assert answers(reading) == ["Red"]
    assert all(cause in reason for cause, reason in zip(causes, reasons(reading).values(), strict=True))


def test_a_pack_file_names_a_missing_picture_too():
    reading = read(b'[[typed]]\ntext = "So?"\nanswer = "Red"\npicture = "a.png"', "quiz.toml")
    assert (reading.pack.questions, "'a.png'" in reasons(reading)[1]) == ([], True)


def test_a_zip_imports_as_the_pack_that_it_was_exported_from():
    media = {}
    picture, sound = (f"data:;base64,{base64.b64encode(data).decode()}" for data in (photograph(), SOUND))
    fields = {"text": "Who?", "answer": "Gran", "picture": picture, "sound": sound, "alt": "A smile"}
    drawn = next(pack for pack in built_in() if FACE in pack.entries).entries[FACE][0]
    photographed = entry(
        FACE, {"answer": "Rose", "picture": picture.replace(";", "image/jpeg;"), "clues": ["Red"]}
    )
    entries = {"typed": [entry("typed", fields, media=media)], FACE: [drawn, photographed]}
    reading = read(as_zip(pack := Pack("Family", entries=entries, media=media)), "out.zip")
    assert (reading.pack, reading.pack.media, reading.notice) == (pack, media, "")


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"collection.anki2": "", "collection.anki21b": ""}, "Support older Anki versions"),
        ({"collection.anki2": "torn" * 50}, "deck is damaged"),
        ({"word/document.xml": "<torn"}, "document is damaged"),
        ({"a.png": RED}, "no sheet of questions"),
    ],
)
def test_a_zip_that_cannot_be_read_is_explained(parts, cause):
    with pytest.raises(BadInput, match=cause):
        read(zipped(parts), "quiz")
