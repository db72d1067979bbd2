"""The pack format, which docs/packs.md describes."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.props.prizes import Prize
from bigboard.questions.content import QUESTION_KINDS, TRUE_FALSE, Grocery, Portrait, Question
from bigboard.questions.files import read_text, read_toml

FORMAT = 1
PRIZE, FACE, GROCERY = "prize", "face", "grocery"
KINDS: dict[str, type] = {
    **dict.fromkeys(QUESTION_KINDS, Question),
    PRIZE: Prize,
    FACE: Portrait,
    GROCERY: Grocery,
}
LARGEST_PICTURE = 500_000
_ABOUT = ("format", "name", "credit", "licence")
_TRUTH = {"true": "True", "yes": "True", "t": "True", "false": "False", "no": "False", "f": "False"}


@dataclass
class Pack:
    name: str
    credit: str = ""
    licence: str = ""
    entries: dict[str, list[Any]] = field(default_factory=dict)
    """By kind."""

    def describe(self) -> dict[str, Any]:
        counts = {kind: len(entries) for kind, entries in self.entries.items()}
        return {"name": self.name, "counts": counts, "credit": self.credit, "licence": self.licence}


@cache
def built_in() -> tuple[Pack, ...]:
    return tuple(map(read_pack, sorted((Path(__file__).parent / "built_in").glob("*.toml"))))


def read_pack(file: Path) -> Pack:
    written = read_toml(file, example='text = "Who wrote Hamlet?"')
    if str(written.get("format", FORMAT)) not in (str(FORMAT), f"{FORMAT}.0"):
        raise BadInput(
            f"{file} is in format {written['format']!r:.20}. Upgrade Big Board, or use format = 1."
        )
    name, credit, licence = (_tidy(written.get(key, "")) for key in _ABOUT[1:])
    pack = Pack(str(name or file.stem), str(credit), str(licence))
    for kind, entries in written.items():
        if kind in _ABOUT:
            continue
        if kind not in KINDS:
            raise BadInput(f"{file}: {unknown('kind of entry', kind, [*KINDS, *_ABOUT])}")
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise BadInput(f"{file}: start each entry with [[{kind}]], in double brackets.")
        pack.entries[kind] = [_entry(file, kind, n, entry) for n, entry in enumerate(entries, start=1)]
    return pack


def _entry(file: Path, kind: str, number: int, written: dict[str, Any]) -> Any:
    fields = {name: _tidy(value) for name, value in written.items()}
    title = next((str(fields[key]) for key in ("text", "name", "answer") if key in fields), "")
    try:
        if KINDS[kind] is Question:
            fields = _question(kind, fields)
        if kind == FACE and "picture" in fields:
            fields["picture"] = _picture(file.parent, fields["picture"])
        return msgspec.convert(fields, KINDS[kind], strict=False)
    except (msgspec.ValidationError, BadInput) as error:
        reason = str(error).replace("`$.", "`").replace("Object ", "it ").rstrip(".")
        raise BadInput(f"{file}: in [[{kind}]] number {number} ({title[:40]!r}), {reason}.") from None


def _tidy(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidy(one) for one in value]
    if isinstance(value, str):
        return as_plain_text(value)
    return value


def _question(kind: str, fields: dict[str, Any]) -> dict[str, Any]:
    # People leave the quotes off a number, and the brackets off a list of one.
    for name in fields.keys() & {"wrong", "accept"}:
        fields[name] = [
            str(one) for one in (fields[name] if isinstance(fields[name], list) else [fields[name]])
        ]
    if "answer" in fields and not isinstance(fields["answer"], list | dict):
        fields["answer"] = str(fields["answer"])
    if "difficulty" in fields:
        fields["difficulty"] = str(fields["difficulty"]).lower()
    if kind == TRUE_FALSE:
        if (answer := _TRUTH.get(str(fields.get("answer")).lower())) is None:
            raise BadInput("the answer should be true or false")
        fields |= {"answer": answer, "wrong": ["False" if answer == "True" else "True"]}
    return fields | {"kind": kind}


def _picture(folder: Path, path: object) -> str:
    file = (folder / str(path)).resolve()
    if file.suffix.lower() != ".svg" or not file.is_relative_to(folder.resolve()):
        raise BadInput("the picture should be an .svg file in the pack's own folder, or below it")
    picture = read_text(file)
    if len(picture) > LARGEST_PICTURE or "<svg" not in picture:
        raise BadInput(f"the picture should be an SVG of at most {LARGEST_PICTURE // 1000} KB")
    return picture
