from typing import TYPE_CHECKING, Annotated, Any

import typer

from bigboard.cli import options

if TYPE_CHECKING:
    from bigboard.odds.show_cost import Budget


def simulate(
    name: options.Name,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many times to play it.")] = 10_000,
    season: Annotated[
        int, typer.Option(min=1, max=10**4, help="Play them in seasons of this many episodes.")
    ] = 1,
    seed: options.Seed = "0",
    bots: options.Bots = "perfect",
    rivals: Annotated[
        str | None, typer.Option(metavar="STYLE", help="Play all but one seat in this style.")
    ] = None,
    goal: options.Goal = "money",
    skill: options.Skill = "regular",
    jobs: options.Jobs = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")] = None,
    edition: options.Edition = None,
    rules: options.RulesFile = None,
    settings: options.Settings = None,
    against: options.Against = None,
    against_set: options.AgainstSet = None,
    as_json: options.Json = False,
) -> None:
    """Have bots play many times, to see who wins and what it costs."""
    from dataclasses import replace

    from rich.console import Console

    from bigboard.engine.bot_player import Skill
    from bigboard.engine.ledger import in_currency
    from bigboard.engine.solver_interface import Goal
    from bigboard.odds.show_cost import budget
    from bigboard.odds.simulation import Experiment, every_core
    from bigboard.odds.text_rows import budget_rows
    from bigboard.terminal import odds_tables

    changes = options.house_rules(rules, settings)
    ours = Experiment(name, seed, edition, changes, bots, Goal(goal), Skill(skill), rivals, season)
    experiments = {"These rules": ours}
    if (other_rules := options.rules_against(against, against_set)) is not None:
        experiments["Against"] = replace(ours, rules=other_rules)
    signs = [experiment.programme.rules.currency for experiment in experiments.values()]

    budgets, columns = [], {}
    for (heading, experiment), sign in zip(experiments.items(), signs, strict=True):
        with odds_tables.progress_bar(games) as progress, in_currency(sign):
            budgets.append(
                budget(experiment, games, jobs or every_core(), scheduler=scheduler, progress=progress)
            )
            columns[heading] = list(budget_rows(budgets[-1], own_seat=rivals is not None))
        if budgets[-1].tally.interrupted:
            break

    first, *others = budgets
    if as_json:
        options.print_json(_as_json(first) | {"against": _as_json(others[0]) if others else None})
    else:
        tally = first.tally
        typer.echo(
            f"{tally.games:,} games with {bots} bots: {tally.decisions:,} decisions in {tally.seconds:.1f} s"
        )
        Console().print(odds_tables.side_by_side(columns))
    if (last := budgets[-1].tally).interrupted:
        typer.echo(f"Stopped after {last.games:,} of {games:,}. These are the figures so far.", err=True)
        raise typer.Exit(options.INTERRUPTED)


def _as_json(budget: "Budget") -> dict[str, Any]:
    tally = budget.tally
    keys = ("games", "decisions", "seconds", "win", "win_se", "mean_prize", "mean_prize_se", "interrupted")
    return {key: getattr(tally, key) for key in keys} | {
        "median_prize": tally.percentile(50),
        "p99_prize": tally.percentile(99),
        "jackpots": budget.jackpots,
        "minutes": budget.minutes,
    }
