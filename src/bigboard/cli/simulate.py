from typing import Annotated, Literal

import typer

from bigboard.cli import options


def simulate(
    name: options.Name,
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many times to play it.")] = 10_000,
    seed: Annotated[str, typer.Option(help="The same seed gives the same figures.")] = "0",
    bots: options.Bots = "perfect",
    goal: Annotated[Literal["money", "win"], typer.Option(help="What a lone bot plays for.")] = "money",
    skill: options.Skill = "regular",
    jobs: Annotated[int, typer.Option(min=1, max=60, help="How many processes to use.")] = 1,
    edition: options.Edition = None,
    rules: options.RulesFile = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Have bots play the real rules many times, and report who wins and how much."""
    from bigboard.engine.show import Goal
    from bigboard.engine.understudy import Skill
    from bigboard.odds import simulation

    changes = options.house_rules(rules, settings)
    tally = simulation.simulate(
        simulation.Experiment(name, seed, edition, changes, bots, Goal(goal), Skill(skill)), games, jobs
    )
    if as_json:
        keys = ("games", "decisions", "seconds", "win", "mean_prize", "mean_prize_se")
        return options.print_json({key: getattr(tally, key) for key in keys})
    typer.echo(
        f"{tally.games:,} games with {bots} bots: {tally.decisions:,} decisions in {tally.seconds:.1f} s"
    )
    for turn, share in enumerate(tally.win, start=1):
        typer.echo(f"  {f'Seat {turn} wins' if tally.seats > 1 else 'Best result':<14}{share:>8.2%}")
    typer.echo(f"  Mean prize    ${tally.mean_prize:,.2f} (standard error ${tally.mean_prize_se:,.2f})")
    return None
