"""Arguments that several commands share."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from bigboard.engine.errors import BadInput
from bigboard.questions.files import read_toml

Name = Annotated[str, typer.Argument(metavar="SHOW|GAME", help="An id from `bigboard shows`.")]
Edition = Annotated[str | None, typer.Option(help="Which edition, for a show that has several.")]
Bots = Annotated[str, typer.Option(metavar="STYLE", help="casual, perfect, never-pass or always-pass.")]
Skill = Annotated[Literal["novice", "regular", "expert"], typer.Option(help="How much the bots know.")]
RulesFile = Annotated[Path | None, typer.Option("--rules", metavar="FILE.toml", help="House rules.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="One house rule. May be repeated.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, and nothing else.")]


def print_json(value: dict[str, Any]) -> None:
    typer.echo(json.dumps(value))


def house_rules(file: Path | None, settings: list[str] | None) -> dict[str, Any]:
    """The file's rules, and then each --set on top."""
    rules = read_toml(file, example="strikes = 2") if file else {}
    for setting in settings or []:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set {setting} has no value. Write it as --set NAME=VALUE.")
        rules[name.strip()] = value.strip()
    return rules
