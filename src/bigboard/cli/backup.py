import os
from pathlib import Path
from typing import Annotated

import typer

from bigboard.cli.options import Database
from bigboard.engine.errors import BadInput


def backup(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="The zip to write, or its folder. By default it is named for the time."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    database: Database = None,
) -> None:
    """Save every episode, season, pack and house rule in one file. The studio can keep running."""
    from bigboard.studio.admin.backup import back_up
    from bigboard.studio.admin.database_location import locate
    from bigboard.studio.files.data_folder import KEY

    # A Path forgets its last slash, and the zip would take the missing folder's name.
    if file and file.endswith(("/", os.sep)) and not Path(file).is_dir():
        raise BadInput(f"There is no folder {file}. Make it first, or give the zip's own name.")
    folder, url = locate(database)
    written = back_up(folder, url, Path(file) if file else None, force=force)
    key = "the studio key and " * (folder / KEY).exists()
    typer.echo(f"Backed up to {written}. It holds {key}people's names, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A zip from `bigboard backup`.")],
    force: Annotated[bool, typer.Option("--force", help="Move aside the studio that is there.")] = False,
    database: Database = None,
) -> None:
    """Bring a studio back from a backup, into an empty data folder."""
    from bigboard.studio.admin import restore
    from bigboard.studio.admin.database_location import DATABASE
    from bigboard.studio.files.data_folder import KEY, data_folder
    from bigboard.studio.store.connect import file_of

    folder = data_folder()
    if (where := file_of(database) if database else folder / DATABASE) is None:
        raise BadInput(
            "A backup is restored to SQLite. Leave --database out, and then use `bigboard transfer`."
        )
    aside = restore.restore(file, folder, where, force=force)
    typer.echo(f"Restored into {folder}. Start the studio, and every episode is as the backup found it.")
    if not (folder / KEY).exists():
        typer.echo(
            "The backup has no studio key. Set BIGBOARD_KEY as before, or the studio will make a new one."
        )
    if aside:
        typer.echo(f"What was there before is in {aside}.")
