from typing import Annotated

import typer

from bigboard.cli import options

app = typer.Typer(help="Packs of questions and prizes, and the judge of typed answers.", no_args_is_help=True)


@app.command("list")
def list_packs(as_json: options.Json = False) -> None:
    """List the built-in packs, and those in the data folder's `packs`."""
    from bigboard.studio.data_folder import library

    shelves = library()
    packs = [pack.describe() for pack in shelves.packs]
    if as_json:
        return options.print_json({"packs": packs, "problems": shelves.problems})
    for pack in packs:
        counts = ", ".join(f"{count} {kind}" for kind, count in pack["counts"].items())
        typer.echo(f"{pack['name']:<24} {counts or 'empty'}")
    for problem in shelves.problems:
        typer.echo(f"Left out: {problem}", err=True)
    return None


# So that an answer such as -40 is not taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
def judge(
    expected: Annotated[
        str, typer.Argument(help="The answer. | separates alternatives; (words) are optional.")
    ],
    typed: Annotated[str, typer.Argument(help="What a contestant typed.")],
    as_json: options.Json = False,
) -> None:
    """Print right, wrong or close."""
    from bigboard.questions.judge import examine

    verdict = examine([expected], typed).verdict
    return options.print_json({"verdict": verdict}) if as_json else typer.echo(verdict)
