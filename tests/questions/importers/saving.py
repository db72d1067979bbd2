"""Saves rows as spreadsheets do."""

import csv
import io
import zipfile
from typing import NamedTuple
from xml.sax.saxutils import escape

import xlsxwriter

_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
_OFFICE = "http://schemas.openxmlformats.org"
_ODS = "application/vnd.oasis.opendocument.spreadsheet"


class Formatted(NamedTuple):
    value: object
    code: str | int


class Xml(str):
    """An ODS cell or a Word paragraph, already written."""


def csv_of(rows, separator=",", encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def xlsx_of(rows=(), options=None, **tabs):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, options or {"in_memory": True}) as book:
        for name, table in (tabs or {"Sheet1": rows}).items():
            sheet = book.add_worksheet(name)
            for y, row in enumerate(table):
                for x, cell in enumerate(row):
                    if isinstance(cell, Formatted):
                        sheet.write(y, x, cell.value, book.add_format({"num_format": cell.code}))
                    else:
                        sheet.write(y, x, cell)
    return file.getvalue()


def ods_of(rows, more=""):
    # As LibreOffice does, each row is padded with one empty cell that repeats.
    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    table = "".join(
        f"<table:table-row>{''.join(map(_ods_cell, row))}{padding}</table:table-row>" for row in rows
    )
    content = (
        f"<office:document-content {_SPACES}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{table}{more}'
        f'<table:table-row table:number-rows-repeated="1000000">{padding}</table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": _ODS, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def _ods_cell(cell):
    if isinstance(cell, Xml):
        return cell
    if cell == "":
        return "<table:table-cell/>"
    return f'<table:table-cell office:value-type="string"><text:p>{escape(cell)}</text:p></table:table-cell>'


def docx_of(*blocks, **more):
    """A block is a paragraph, or a table's rows."""

    def paragraph(text):
        return f"<w:p>{text if isinstance(text, Xml) else f'<w:r><w:t>{escape(text)}</w:t></w:r>'}</w:p>"

    def table(rows):
        cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"

    def links(kind, target):
        kind = f"{_OFFICE}/officeDocument/2006/relationships/{kind}"
        link = f'<Relationship Id="one" Type="{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">{link}</Relationships>'

    body = "".join(paragraph(one) if isinstance(one, str) else table(one) for one in blocks)
    spaces = {
        "w": "wordprocessingml/2006/main",
        "a": "drawingml/2006/main",
        "r": "officeDocument/2006/relationships",
    }
    declared = " ".join(f'xmlns:{name}="{_OFFICE}/{space}"' for name, space in spaces.items())
    parts = {
        "_rels/.rels": links("officeDocument", "word/document.xml"),
        "word/_rels/document.xml.rels": links("image", "media/image1.png"),
        "word/document.xml": f"<w:document {declared}><w:body>{body}</w:body></w:document>",
    }
    return zipped(parts | {"word/media/image1.png": more.get("picture", b"")})


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(data, part, old, new):
    parts = unzipped(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
