from pathlib import Path
from typing import Annotated, Literal

import typer

from bigboard.cli import options
from bigboard.engine.errors import BadInput


def play(
    name: options.Name,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Someone at this keyboard. May be repeated.")
    ] = None,
    bots_only: Annotated[bool, typer.Option("--bots-only", help="Watch bots play every seat.")] = False,
    bots: options.Bots = "casual",
    skill: options.Skill = "regular",
    pack: options.Packs = None,
    pace: Annotated[
        Literal["relaxed", "brisk", "instant"] | None,
        typer.Option(help="Brisk in a terminal, and otherwise instant."),
    ] = None,
    seed: Annotated[str | None, typer.Option(help="The same seed and moves give the same show.")] = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the log, for `verify`.")] = None,
    force: options.Force = False,
    edition: options.Edition = None,
    rules: options.RulesFile = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Play a show or one game in the terminal."""
    import msgspec
    from rich.console import Console

    from bigboard.engine import registry
    from bigboard.engine.bot_player import Skill
    from bigboard.engine.pace import Pace
    from bigboard.questions.file_writing import check_vacant, write_whole
    from bigboard.studio.files.data_folder import catalog
    from bigboard.terminal.play import TerminalGame
    from bigboard.terminal.prompting import is_live

    if bots_only and player:
        raise BadInput("--bots-only leaves no seat for --player. Give one or the other.")
    programme = registry.programme(name, edition, options.house_rules(rules, settings))
    packs = catalog().choose(pack) if programme.show.appetite(programme.edition) else []
    game = TerminalGame(programme, [] if bots_only else player or ["Player"], packs, bots, Skill(skill), seed)
    if log:
        check_vacant(log, replace=force)

    console = Console(stderr=as_json, quiet=as_json and bots_only, highlight=False)
    watched = is_live(console) and not console.quiet
    game.play(console, Pace(pace or ("brisk" if watched else "instant")))
    if log:
        write_whole(log, msgspec.json.encode(game.log()), replace=force)
    if as_json:
        options.print_json(game.results())
