"""What a fuzzer feeds. Each target takes any bytes, and may raise nothing but a refusal."""

import io
import json
import tempfile
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import tomlkit

from bigboard.engine import registry
from bigboard.engine.errors import Refusal
from bigboard.questions import importers
from bigboard.questions.file_reading import decode, parse_toml
from bigboard.questions.media import portrait_images
from bigboard.questions.packs.pack_format import FACE, Pack, as_toml, built_in, parse_pack
from bigboard.questions.sheet_export import as_csv
from bigboard.studio.admin import backup, restore
from bigboard.studio.store.connect import sqlite_url
from bigboard.web.routes.house_rules import Rules
from tests.kit.history import store_records
from tests.kit.photographs import photograph
from tests.questions.importers.saving import unzipped, zipped
from tests.questions.importers.written import FILES

SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="a"><stop offset="1"/>'
    b'</linearGradient><path id="b" d="M1 1A2 2 0 0 1 5 5z" fill="url(#a)" stroke="red" stroke-width="1"/>'
    b'<use href="#b" transform="scale(2)" opacity="0.5"/></svg>'
)


def a_question_file(data, format_=None):
    """Whatever is read can be previewed, exported, stored and read back."""
    with suppress(Refusal):
        reading = importers.read(data, "fuzzed", importers.Hints(format=format_))
        msgspec.json.encode([reading.pack.describe(), reading.skipped, reading.sheet, reading.notice])
        as_csv(reading.pack)
        assert _stored(reading.pack).describe()["counts"] == _counts(reading.pack)
        for face in reading.pack.entries.get(FACE, []):
            portrait_images.thumbnail(face.picture)


def _stored(pack):
    try:
        return parse_pack(as_toml(pack).encode().decode(), "stored.toml")
    except Refusal as refusal:
        raise AssertionError(f"It was imported, but cannot be read back: {refusal}") from None


def _counts(pack):
    return {kind: len(entries) for kind, entries in pack.entries.items() if entries}


def a_picture(data):
    with suppress(Refusal):
        assert portrait_images.uploaded(data).startswith("data:image/jpeg;base64,")


def house_rules(data, show):
    """Whatever is read can be sent to a browser, and saved."""
    with suppress(Refusal):
        rules = Rules(rules=parse_toml(decode(data), "fuzzed", "")).changes(show)
        json.dumps(rules, allow_nan=False, ensure_ascii=False).encode()
        tomlkit.dumps(rules)


def a_backup(data):
    """It is restored, or else the folder is left empty. Nothing lands beside the folder."""
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "backup.zip")).write_bytes(data)
        (folder := Path(scratch, "data")).mkdir()
        try:
            restore.restore(file, folder, folder / backup.DATABASE)
        except Refusal:
            assert {one.name for one in folder.iterdir()} <= {"studio.lock"}
        else:
            assert (folder / backup.DATABASE).is_file()
        assert set(Path(scratch).iterdir()) == {file, folder}


@cache
def _backup():
    with tempfile.TemporaryDirectory() as scratch:
        store_records(folder := Path(scratch, "data"), [])
        return backup.back_up(folder, sqlite_url(folder / backup.DATABASE), Path(scratch)).read_bytes()


def _with_a_file_called(name):
    with zipfile.ZipFile(file := io.BytesIO(_backup()), "a") as archive:
        archive.writestr(f"packs/{name.decode(errors='replace')[:2000]}", "")
    a_backup(file.getvalue())


def _inside(whole, part, target):
    """A checksum would stop nearly all damage to the zip itself, so damage one part and zip it again."""
    parts = unzipped(whole)
    return lambda data: target(zipped(parts | {part: data})), parts[part]


def _one_of_each():
    entries = {kind: some[:1] for pack in built_in() for kind, some in pack.entries.items()}
    entries[FACE] = [msgspec.structs.replace(entries[FACE][0], picture=SVG.decode())]
    return as_toml(Pack("One of each", entries=entries)).encode()


def _rule_book(show):
    return tomlkit.dumps(registry.programme(show).rules.model_dump(mode="json")).encode()


@cache
def targets():
    """By name, each target and a sound input to start from."""
    workbooks = [("ods", "content.xml")] + [
        ("kahoot", f"xl/{part}.xml") for part in ("worksheets/sheet1", "sharedStrings", "workbook", "styles")
    ]
    return {
        **{f"file {name}": (a_question_file, data) for name, (data, *_) in FILES.items()},
        **{f"workbook {part}": _inside(FILES[name][0], part, a_question_file) for name, part in workbooks},
        "pack": (lambda data: a_question_file(data, "pack"), _one_of_each()),
        **{
            f"picture {kind}": (a_picture, photograph((12, 8), kind))
            for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
        },
        "picture SVG": (a_picture, SVG),
        **{
            f"rules {show}": (lambda data, show=show: house_rules(data, show), _rule_book(show))
            for show in registry.shows()
        },
        "backup zip": (a_backup, _backup()),
        "backup manifest": _inside(_backup(), backup.MANIFEST, a_backup),
        "backup database": _inside(_backup(), backup.DATABASE, a_backup),
        "backup name": (_with_a_file_called, b"deep/mine.toml"),
    }
