from pathlib import Path
from typing import Annotated

import typer

from bigboard.engine.errors import BadInput

app = typer.Typer(help="Fetch the host's voice, and try it.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def install() -> None:
    """Fetch the host's voice, 64 MB, from the Hugging Face hub."""
    from rich.progress import Progress

    from bigboard.voice import model_files

    with Progress(transient=True) as progress:
        bar = progress.add_task("Fetching the voice", total=1)
        for share in model_files.install():
            progress.update(bar, completed=share)
    typer.echo(f"The voice is in {model_files.model_path().parent}.")
    if not model_files.has_piper():
        typer.echo(model_files.NO_PIPER)


@app.command()
def say(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="What to say.")],
    file: Annotated[Path, typer.Argument(metavar="FILE.wav", help="Where to put it.")],
) -> None:
    """Speak a line to a file."""
    import asyncio

    from bigboard.engine.seats import as_plain_text
    from bigboard.questions.file_writing import write_whole
    from bigboard.voice import lines, model_files, pronunciation, worker_process

    async def speak() -> bytes:
        async with worker_process.running_worker() as synthesize:
            return await synthesize(lines.Line(pronunciation.pronounced(as_plain_text(text))))

    if len(text) > lines.MOST_LETTERS:
        raise BadInput(f"That is too long for one line. Give at most {lines.MOST_LETTERS} letters.")
    if not model_files.has_piper():
        raise model_files.NoVoice(model_files.NO_PIPER)
    if not model_files.is_ready():
        raise model_files.NoVoice("The voice has not been fetched. Run 'bigboard voice install'.")
    if not (clip := asyncio.run(speak())):
        raise BadInput("There is nothing to say in that. Give some words.")
    write_whole(file, clip, replace=True)
    typer.echo(f"Wrote {file}.")
