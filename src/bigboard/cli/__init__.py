"""The `bigboard` command. Each command imports what it needs when it runs, so `--help` is quick."""

import sys

import typer

from bigboard.cli import backup, odds, pack, play, post, report, serve, shows, simulate, upkeep, verify, voice
from bigboard.engine.errors import Refusal

app = typer.Typer(
    help="A game-show studio for your living room. With no command, it serves the studio.",
    add_completion=False,
    rich_markup_mode=None,  # Rich's help takes longer to import than all the rest
    pretty_exceptions_enable=False,
)
for command in (
    serve.serve,
    shows.shows,
    play.play,
    odds.odds,
    simulate.simulate,
    report.report,
    verify.verify,
    backup.backup,
    backup.restore,
    upkeep.tidy,
    upkeep.transfer,
):
    app.command()(command)
app.add_typer(pack.app, name="pack")
app.add_typer(post.app, name="post")
app.add_typer(voice.app, name="voice")


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    # Suits and box-drawing are beyond the code page that Windows gives a pipe.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="bigboard")
    except Refusal as refusal:
        typer.echo(str(refusal), err=True)
        sys.exit(2)
