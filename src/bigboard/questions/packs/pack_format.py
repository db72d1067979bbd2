"""The pack format, which docs/reference/question-formats.md describes."""

import json
import re
from collections import ChainMap
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import msgspec

from bigboard.engine.errors import BadInput, unknown
from bigboard.engine.seats import as_plain_text
from bigboard.props.prizes import Prize
from bigboard.questions.file_reading import QUOTED_OR_COMMENT, parse_toml, read_text, without_escapes
from bigboard.questions.media.attachments import media_type
from bigboard.questions.media.portrait_encoding import to_data_url
from bigboard.questions.media.portrait_sources import stored_picture
from bigboard.questions.media.store import MediaStore
from bigboard.questions.packs.attaching import attached
from bigboard.questions.packs.entry_types import QUESTION_KINDS, TRUE_FALSE, Grocery, Portrait, Question
from bigboard.questions.packs.error_messages import in_plain_words

FORMAT = 1
PRIZE, FACE, GROCERY = "prize", "face", "grocery"
KINDS: dict[str, type] = {
    **dict.fromkeys(QUESTION_KINDS, Question),
    PRIZE: Prize,
    FACE: Portrait,
    GROCERY: Grocery,
}
_ABOUT = ("format", "name", "credit", "licence", "formerly")
_LISTS = {"wrong", "accept", "clues"}
_ATTACHED = ("picture", "sound")
_TRUTH = {"true": "True", "yes": "True", "t": "True", "false": "False", "no": "False", "f": "False"}
# A string, number, truth value or list in JSON is also one in TOML, and stays on one line.
_as_value = json.JSONEncoder(ensure_ascii=False).encode
_NOT_BARE = re.compile("[\x7f\xa0]")
_HEADER = re.compile(r"""\n[^\S\n]*\[\[[\s"']*([\w-]+)[\s"']*\]\]""")


@dataclass
class Pack:
    """Once it is made, its entries never change. An edit makes another pack, with `holding`."""

    name: str
    credit: str = ""
    licence: str = ""
    entries: dict[str, list[Any]] = field(default_factory=dict)
    """By kind."""
    formerly: tuple[str, ...] = ()
    """Its earlier names, by which rooms may still know it."""
    media: Mapping[str, bytes] = field(default_factory=MediaStore, compare=False, repr=False)
    """The content of its questions' attachments, by id."""
    order: Sequence[str] = field(default=(), compare=False, repr=False)
    """The kind of each entry in turn. Entries that it does not account for come last."""

    @cached_property
    def in_order(self) -> list[tuple[str, Any]]:
        """Every entry with its kind, in the author's order."""
        left = {kind: iter(some) for kind, some in self.entries.items()}
        placed = [(kind, one) for kind in self.order if kind in left and (one := next(left[kind], None))]
        return placed + [(kind, one) for kind, rest in left.items() for one in rest]

    @property
    def questions(self) -> list[Question]:
        """In the author's order."""
        return [one for kind, one in self.in_order if kind in QUESTION_KINDS]

    @property
    def with_attachments(self) -> list[Question]:
        """The questions that have a picture or a sound."""
        return [one for one in entries_of([self], QUESTION_KINDS) if one.picture or one.sound]

    def holding(self, in_order: Sequence[tuple[str, Any]]) -> "Pack":
        """A copy with these entries in place of its own."""
        entries: dict[str, list[Any]] = {}
        for kind, one in in_order:
            entries.setdefault(kind, []).append(one)
        return replace(self, entries=entries, order=[kind for kind, _ in in_order])

    def lacks_media(self, question: Question) -> bool:
        return bool(question.picture or question.sound) and any(
            one not in self.media for one in question.attachments
        )

    def describe(self) -> dict[str, Any]:
        counts = {kind: len(entries) for kind, entries in self.entries.items()}
        return {"name": self.name, "counts": counts, "credit": self.credit, "licence": self.licence}


@cache
def built_in() -> tuple[Pack, ...]:
    return tuple(map(read_pack, sorted((Path(__file__).parent / "built_in").glob("*.toml"))))


def entries_of(packs: Iterable[Pack], kinds: Sequence[str]) -> list[Any]:
    return [one for pack in packs for kind in kinds for one in pack.entries.get(kind, [])]


def read_pack(file: Path) -> Pack:
    return parse_pack(read_text(file), str(file), file.parent)


def parse_pack(text: str, name: str, folder: Path | None = None) -> Pack:
    """`name` is the file's, and names a pack that does not name itself. Pictures may be in `folder`."""
    written = parse_toml(text, name, example='text = "Who wrote Hamlet?"')
    if str(written.get("format", FORMAT)) not in (str(FORMAT), f"{FORMAT}.0"):
        raise BadInput(
            f"{name} is in format {written['format']!r:.20}. Upgrade Big Board, or use format = 1."
        )
    title, credit, licence = (tidy(written.get(key, "")) for key in ("name", "credit", "licence"))
    formerly = tuple(map(str, names)) if isinstance(names := written.get("formerly"), list) else ()
    media = ChainMap[str, bytes]({}, cast(Any, MediaStore(folder)))
    pack = Pack(str(title or Path(name).stem), str(credit), str(licence), formerly=formerly, media=media)
    for kind, entries in written.items():
        if kind in _ABOUT:
            continue
        if kind not in KINDS:
            raise BadInput(f"{name}: {unknown('kind of entry', kind, [*KINDS, *_ABOUT])}")
        if not isinstance(entries, list) or not all(isinstance(one, dict) for one in entries):
            raise BadInput(f"{name}: start each entry with [[{kind}]], in double brackets.")
        for number, fields in enumerate(entries, start=1):
            try:
                pack.entries.setdefault(kind, []).append(entry(kind, fields, folder, media))
            except BadInput as fault:
                label = next((str(fields[key]) for key in ("text", "name", "answer") if key in fields), "")
                reason = str(fault)[0].lower() + str(fault)[1:]
                raise BadInput(f"{name}: in [[{kind}]] number {number} ({label[:40]!r}), {reason}") from None
    if len(pack.entries) > 1:
        # TOML groups tables by name, so only the text has their order. Lists come before any table.
        tables = list(headers_in(text).values())
        lists = [kind for kind, some in pack.entries.items() if kind not in tables for _ in some]
        pack.order = lists + tables
    return pack


def headers_in(text: str) -> dict[int, str]:
    """The kind in each `[[kind]]` that starts an entry, by where its line starts."""
    if '"""' in text or "'''" in text:  # a line of a long string may look like a header
        text = QUOTED_OR_COMMENT.sub(lambda found: found[0].replace("\n", " "), without_escapes(text))
    return {found.start(): found[1] for found in _HEADER.finditer(f"\n{text}")}


def as_toml(pack: Pack, *, with_media: bool = True) -> str:
    """The pack in one file. Without its media, it has their ids."""
    media = pack.media if with_media else {}
    about = {"format": FORMAT, "name": pack.name, "credit": pack.credit, "licence": pack.licence}
    tables = [_lines({key: value for key, value in about.items() if value})]
    return "\n".join(tables + [entry_as_toml(kind, one, media) for kind, one in pack.in_order])


def entry_as_toml(kind: str, one: Any, media: Mapping[str, bytes] = {}) -> str:
    fields = fields_of(one)
    for name in _ATTACHED if isinstance(one, Question) else ():
        if (id_ := fields.get(name, "")) in media:
            fields[name] = to_data_url(media[id_], media_type(id_))
    return f"[[{kind}]]\n{_lines(fields)}"


def _lines(fields: dict[str, Any]) -> str:
    lines = "".join(f"{name} = {_as_value(value)}\n" for name, value in fields.items())
    return _NOT_BARE.sub(lambda found: f"\\u{ord(found[0]):04x}", lines)


def entry(
    kind: str,
    fields: dict[str, Any],
    folder: Path | None = None,
    media: MutableMapping[str, bytes] | None = None,
) -> Any:
    """Tidy and check one entry. A blank field counts as left out. Attachments are read into `media`."""
    if kind not in KINDS:
        raise unknown("kind of entry", kind, KINDS)
    tidied = ((name, value if name in _ATTACHED else tidy(value)) for name, value in fields.items())
    fields = {name: value for name, value in tidied if value not in ("", None)}
    # People leave the quotes off a number, and the brackets off a list of one.
    for name in fields.keys() & _LISTS:
        several = fields[name] if isinstance(fields[name], list) else [fields[name]]
        fields[name] = [str(one) for one in several if one not in ("", None)]
    for name in fields.keys() & {"text", "answer", "category", "name", "explanation", "alt"}:
        if not isinstance(fields[name], list | dict):
            fields[name] = str(fields[name])
    if KINDS[kind] is Question:
        fields = _question(kind, fields)
    if KINDS[kind] is Question and media is not None:
        fields |= {one: attached(one, str(fields[one]), folder, media) for one in fields.keys() & _ATTACHED}
    if kind == FACE and "picture" in fields:
        fields["picture"] = stored_picture(str(fields["picture"]), folder)
    try:
        return msgspec.convert(fields, KINDS[kind], strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(in_plain_words(error, KINDS[kind])) from None


def fields_of(one: Any) -> dict[str, Any]:
    """What `entry` would make this entry from."""
    usual = _defaults(one.__class__)
    fields = {name: value for name, value in msgspec.structs.asdict(one).items() if value != usual[name]}
    if isinstance(one, Question) and fields.pop("kind") == TRUE_FALSE:
        fields["answer"] = one.answer == "True"
        fields.pop("wrong", None)
    return fields


@cache
def _defaults(model: Any) -> dict[str, Any]:
    return {one.name: one.default for one in msgspec.structs.fields(model)}


def tidy(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [tidy(one) for one in value]
    if not isinstance(value, str):
        return value
    if not value.isprintable() or "⟦" in value:
        value = as_plain_text(value)
    return " ".join(value.split())


def _question(kind: str, fields: dict[str, Any]) -> dict[str, Any]:
    if "difficulty" in fields:
        fields["difficulty"] = str(fields["difficulty"]).lower()
    if kind == TRUE_FALSE:
        if (answer := _TRUTH.get(str(fields.get("answer")).lower())) is None:
            raise BadInput("The answer should be true or false.")
        fields |= {"answer": answer, "wrong": ["False" if answer == "True" else "True"]}
    return fields | {"kind": kind}
