"""Arguments that several commands share."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import read_toml

Name = Annotated[str, typer.Argument(metavar="SHOW|GAME", help="An id from `bigboard shows`.")]
Edition = Annotated[str | None, typer.Option(help="Which edition, for a show that has several.")]
Bots = Annotated[
    str,
    typer.Option(metavar="STYLE", help="casual, perfect or random; in some games never-pass or always-pass."),
]
Skill = Annotated[Literal["novice", "regular", "expert"], typer.Option(help="How much the bots know.")]
RulesFile = Annotated[Path | None, typer.Option("--rules", metavar="FILE.toml", help="House rules.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="One house rule. May be repeated.")
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="BIGBOARD_DATABASE",
        help="An sqlite:/// or postgresql:// URL, in place of the data folder's file.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="BIGBOARD_PUBLIC_URL", help="The address for links and QR codes."),
]
Packs = Annotated[
    list[str] | None, typer.Option("--pack", metavar="NAME", help="A pack to draw on. May be repeated.")
]
Seed = Annotated[str, typer.Option(help="The same seed gives the same figures.")]
Goal = Annotated[Literal["money", "win"], typer.Option(help="What a lone bot plays for.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=60, help="How many processes to use.", show_default="every core")
]
Against = Annotated[
    Path | None, typer.Option(metavar="FILE.toml", help="Other house rules, to show side by side.")
]
AgainstSet = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="One of those rules. May be repeated.")
]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is there already.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, and nothing else.")]

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


def print_json(value: dict[str, Any]) -> None:
    typer.echo(json.dumps(value))


def house_rules(file: Path | None, settings: list[str] | None) -> dict[str, Any]:
    """The file's rules, and then each --set on top."""
    return (read_toml(file, example="strikes = 2") if file else {}) | pairs("--set", settings)


def rules_against(file: Path | None, settings: list[str] | None) -> dict[str, Any] | None:
    """The rules to compare with, if there are any."""
    return house_rules(file, None) | pairs("--against-set", settings) if file or settings else None


def pairs(option: str, given: list[str] | None) -> dict[str, str]:
    for pair in given or []:
        if "=" not in pair:
            raise BadInput(f"{option} {pair[:40]!r} has no value. Write it as {option} NAME=VALUE.")
    return {name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in given or [])}
