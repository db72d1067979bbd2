import json
from pathlib import Path
from typing import Annotated

import typer

from bigboard.cli import options
from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import read_text


def verify(
    log: Annotated[Path, typer.Argument(metavar="LOG.json", help="A finished episode's public log.")],
    as_json: options.Json = False,
) -> None:
    """Check a finished episode's seed and every reveal. Exits 0 if they are sound, and 1 if not."""
    from bigboard.engine.audit import audit

    try:
        found = audit(json.loads(read_text(log)))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{log} is not JSON ({error}). Save the log again, unchanged.") from None
    if as_json:
        options.print_json({"sound": not found.fault, **vars(found)})
    elif found.fault:
        typer.echo(f"Not sound. {found.fault}")
    else:
        typer.echo(f"Sound. The seed gives all {found.reveals} reveals, from {found.draws} draws.")
    raise typer.Exit(1 if found.fault else 0)
