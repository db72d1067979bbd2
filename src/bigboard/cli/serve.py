from typing import Annotated

import typer

from bigboard.cli import options


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = 8000,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the home page.")] = False,
    database: options.Database = None,
    public_url: options.PublicUrl = None,
    service: Annotated[
        bool, typer.Option("--service", help="Log each room's progress, print no key, and open no browser.")
    ] = False,
    workers: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=16, help="Processes to share the rooms, for a studio with hundreds."
        ),
    ] = 1,
) -> None:
    """Run the studio. The television is the stage, and phones are the podiums."""
    from bigboard.web.server import serve

    serve.serve(
        host,
        port,
        database=database,
        public_url=public_url,
        open_browser=not (no_browser or service),
        say=typer.echo,
        as_a_service=service,
        workers=workers,
    )
