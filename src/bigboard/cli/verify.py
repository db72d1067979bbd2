import json
from pathlib import Path
from typing import Annotated

import typer

from bigboard.cli import options
from bigboard.engine.errors import BadInput
from bigboard.questions.file_reading import read_text

_WHOLE = (
    "Every payment, line and picture matches the fingerprint. The show's rules are not checked.\n"
    "Anyone can make up a sound log, so compare these with what the show published:"
)
_DRAWS_ONLY = (
    "Payments and lines were not checked: this log is in format 1, whose fingerprint covers only reveals.\n"
    "Anyone can make up a sound log, so compare this with what the show published:"
)


def verify(
    log: Annotated[Path, typer.Argument(metavar="LOG.json", help="A finished episode's public log.")],
    as_json: options.Json = False,
) -> None:
    """Check a finished episode's seed, reveals and fingerprint. Exits 0 if they are sound, and 1 if not."""
    from bigboard.engine.audit import audit

    try:
        found = audit(saved := json.loads(read_text(log)))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{log} is not JSON ({error}). Save the log again, unchanged.") from None
    if as_json:
        options.print_json({"sound": not found.fault, **vars(found)})
    elif found.fault:
        typer.echo(f"Not sound. {found.fault}")
    else:
        typer.echo(f"Sound. The seed gives all {found.reveals} reveals, from {found.draws} draws.")
        typer.echo("The cards and dice on the stage are the ones that were revealed.")
        typer.echo(_WHOLE if found.fingerprint else _DRAWS_ONLY)
        typer.echo(f"  Commitment, as in the lobby or the first post: {saved['commitment']}")
        if found.fingerprint:
            typer.echo(f"  Fingerprint, as on the closing screen or the last post: {found.fingerprint}")
    raise typer.Exit(1 if found.fault else 0)
