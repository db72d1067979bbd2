from typing import Annotated

import typer

from bigboard.cli import options


def odds(
    name: options.Name,
    bots: options.Bots = "perfect",
    goal: options.Goal = "money",
    games: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="How many to simulate, if need be.")
    ] = None,
    seed: options.Seed = "0",
    jobs: options.Jobs = None,
    edition: options.Edition = None,
    rules: options.RulesFile = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Work out each seat's chance, the prizes and the best play."""
    from dataclasses import asdict

    from rich.console import Console

    from bigboard.engine.ledger import in_currency
    from bigboard.engine.solver_interface import Goal
    from bigboard.odds.simulation import Experiment, every_core
    from bigboard.odds.solving import usual_games, work_out
    from bigboard.odds.text_rows import odds_rows
    from bigboard.terminal import odds_tables

    experiment = Experiment(name, seed, edition, options.house_rules(rules, settings), bots, Goal(goal))
    try:
        with odds_tables.progress_bar(games or usual_games(experiment)) as progress:
            found = work_out(experiment, games, jobs or every_core(), progress)
        if found.interrupted:
            raise KeyboardInterrupt
    except KeyboardInterrupt:
        typer.echo(
            "Stopped before the odds were worked out. For a quicker answer, give fewer --games.", err=True
        )
        raise typer.Exit(options.INTERRUPTED) from None
    if as_json:
        return options.print_json(asdict(found) | {"spread": list(found.spread.items())})
    programme, console = experiment.programme, Console(highlight=False, markup=False)
    how = "exact" if found.exact else f"simulated {found.games:,} times, with 95% intervals"
    console.print(f"{programme.title}, with {bots} bots: {how}", style="bold")
    with in_currency(programme.rules.currency):
        parts = [odds_tables.side_by_side({"": list(odds_rows(found))}), found.note]
        parts += [odds_tables.spread(found.spread)] if len(found.spread) > 1 else []
    parts += [odds_tables.advice(found.advice), found.advice.note] if found.advice else []
    for part in filter(None, parts):
        console.print()
        console.print(part)
    return None
