"""A Word document, whose questions are in tables or are typed as a list."""

import io
import re
import warnings

from bigboard.engine.errors import BadInput
from bigboard.questions.importers.archives import Archive, refusing_damage
from bigboard.questions.importers.drafts import ParsedFile
from bigboard.questions.importers.formats import plain_list
from bigboard.questions.importers.hints_and_results import Hints
from bigboard.questions.importers.limits import MOST_LINES, check_grid, check_limit
from bigboard.questions.importers.sheets import reading
from bigboard.questions.importers.sheets.grid import Tab, row_of

_MAIN = "word/document.xml"
_PICTURE = re.compile(r"(?:----Image alt text---->[^<]*<)?----(media/[^\s<>]+?)----")
# Bold may mark the right choice. Any other style is dropped here, so that a line starts with its number.
_STYLE = re.compile(r"</?(?:span|i|u|s|a|font)\b[^<>]*>|----\w+note\d+----|----Image alt text---->[^<]*<")


def recognises(archive: Archive) -> bool:
    return _MAIN in archive


def read(data: bytes, archive: Archive, hints: Hints) -> ParsedFile:
    from docx2python import docx2python

    check_limit(MOST_LINES, archive.read(_MAIN).count(b"<"), "tags")
    damaged = "The document is damaged. Open it, and save it again as .docx."
    with (
        refusing_damage(damaged, SyntaxError, AttributeError, TypeError),
        warnings.catch_warnings(action="ignore"),
        docx2python(io.BytesIO(data), html=True, duplicate_merged_cells=False) as document,
    ):
        blocks = [
            [["\n".join(map(_tidied, cell)) for cell in row] for row in block] for block in document.body
        ]
    tables = [block for block in blocks if len(block) > 1 and max(map(len, block)) > 1]
    text = "\n".join(cell for block in blocks if block not in tables for row in block for cell in row)
    asked = sum(cell.count("?") for table in tables for row in table for cell in row)
    if not tables and not text.strip():
        raise BadInput("The document is damaged, or has no text. Open it, and save it again as .docx.")
    if tables and asked >= text.count("?"):
        parsed = reading.read_tabs([_tab(n, table) for n, table in enumerate(tables, start=1)], hints)
        parsed.notices += ["Only its tables are read."] if "?" in text else []
    else:
        parsed = plain_list.read(text, hints)
        parsed.notices += ["Its tables are not read."] if tables else []
    parsed.files = archive.find
    return parsed


def _tidied(paragraph: str) -> str:
    text = _STYLE.sub("", _PICTURE.sub(r'<img src="word/\1">', paragraph)).replace("\t", " ").strip()
    return re.sub(r"</h\d>", "", re.sub(r"<h\d>", "# ", text))


def _tab(number: int, table: list[list[str]]) -> Tab:
    check_grid(len(table), max(map(len, table)))
    rows = []
    for y, cells in enumerate(table, start=1):
        pictures = [
            (x, name) for x, cell in enumerate(cells) for name in re.findall('<img src="(.*?)">', cell)
        ]
        words = [re.sub("<img .*?>|</?b>", "", cell) for cell in cells]
        rows.append(row_of(y, y, words)._replace(pictures=pictures))
    return Tab(f"Table {number}", [row for row in rows if row.cells])
