"""Arguments that several commands share, and the files that they name."""

import codecs
import json
import tomllib
from pathlib import Path
from typing import Annotated, Any

import typer

from bigboard.engine.errors import BadInput

LARGEST_FILE = 50_000_000

Name = Annotated[str, typer.Argument(metavar="SHOW|GAME", help="An id from `bigboard shows`.")]
Edition = Annotated[str | None, typer.Option(help="Which edition, for a show that has several.")]
Bots = Annotated[str, typer.Option(metavar="STYLE", help="casual, perfect, never-pass or always-pass.")]
RulesFile = Annotated[Path | None, typer.Option("--rules", metavar="FILE.toml", help="House rules.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="One house rule. May be repeated.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, and nothing else.")]


def print_json(value: dict[str, Any]) -> None:
    typer.echo(json.dumps(value))


def house_rules(file: Path | None, settings: list[str] | None) -> dict[str, Any]:
    """The file's rules, and then each --set on top."""
    rules: dict[str, Any] = {}
    if file:
        try:
            rules = tomllib.loads(read_text(file))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise BadInput(
                f"{file} is not TOML: {error}. Write one rule a line, as in strikes = 2."
            ) from None
    for setting in settings or []:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set {setting} has no value. Write it as --set NAME=VALUE.")
        rules[name.strip()] = value.strip()
    return rules


def read_text(file: Path) -> str:
    """Read a file however an editor or a shell saved it."""
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file} ({error.strerror}). Check the path.") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{file} is over {LARGEST_FILE // 1_000_000} MB. Check that it is the right file.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
