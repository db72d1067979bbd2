from pathlib import Path
from typing import Annotated

import typer

from bigboard.cli import options


def report(
    name: options.Name,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", help="Where to write it.", show_default="NAME-odds.html"),
    ] = None,
    force: options.Force = False,
    games: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="How many episodes, and of each game, to simulate.")
    ] = None,
    seed: options.Seed = "0",
    edition: options.Edition = None,
    bots: options.Bots = "perfect",
    goal: options.Goal = "money",
    rules: options.RulesFile = None,
    settings: options.Settings = None,
    against: options.Against = None,
    against_set: options.AgainstSet = None,
    jobs: options.Jobs = None,
) -> None:
    """Write the odds as one HTML page, with charts."""
    from dataclasses import replace

    from rich.console import Console
    from rich.progress import Progress

    from bigboard.engine.solver_interface import Goal
    from bigboard.odds import report as reports
    from bigboard.odds.simulation import Experiment, every_core
    from bigboard.questions.file_writing import check_vacant, write_whole

    ours = Experiment(name, seed, edition, options.house_rules(rules, settings), bots, Goal(goal))
    other_rules = options.rules_against(against, against_set)
    theirs = None if other_rules is None else replace(ours, rules=other_rules)
    check_vacant(out := out or Path(f"{ours.programme.id}-odds.html"), replace=force)
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=1)
            page = reports.report(
                ours,
                theirs,
                games,
                jobs or every_core(),
                lambda share, doing: bar.update(task, completed=share, description=doing),
            )
    except KeyboardInterrupt:
        typer.echo("Stopped. Nothing was written.", err=True)
        raise typer.Exit(options.INTERRUPTED) from None
    write_whole(out, page.encode(errors="replace"), replace=force)
    typer.echo(f"Wrote {out}. Open it in a browser.")
