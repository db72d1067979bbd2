from typing import Annotated

import typer

from bigboard.cli.options import Database


def transfer(
    to: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgresql://user@host/name.")],
    database: Database = None,
) -> None:
    """Copy the studio's episodes and seasons to another database. The first is left as it is."""
    from bigboard.studio.admin import transfer

    episodes = transfer.transfer(database, to)
    typer.echo(
        f"Copied {episodes:,} episode{'s' * (episodes != 1)}. From now on, give that URL as --database."
    )


def tidy(
    days: Annotated[int, typer.Option(min=1, max=36500, help="How long a room must have been still.")] = 30,
    delete: Annotated[bool, typer.Option("--delete", help="Delete them, rather than list them.")] = False,
    database: Database = None,
) -> None:
    """Clear out rooms that were never finished. The studio can keep running."""
    import asyncio

    from bigboard.studio.admin import deletion, offline

    async def abandoned() -> list[str]:
        async with offline.offline_studio(database) as studio:
            return await deletion.tidy(studio, days, for_real=delete)

    if not (codes := asyncio.run(abandoned())):
        typer.echo(f"No unfinished room has been still for {days} days.")
    else:
        typer.echo(f"{'Deleted' if delete else 'Abandoned'}: {' '.join(codes)}")
        if not delete:
            typer.echo("Add --delete to delete them.")
