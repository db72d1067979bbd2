"""Starts `piper_worker`, and talks to it."""

import asyncio
import contextlib
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable

from bigboard.voice import model_files
from bigboard.voice.lines import Line
from bigboard.voice.model_files import NoVoice

COMMAND = (sys.executable, "-P", "-m", "bigboard.voice.piper_worker")
HUNG_SECONDS = 60.0

Synthesize = Callable[[Line], Awaitable[bytes]]
"""Gives a WAV file, or nothing if there was nothing to say. It takes one line at a time."""


@contextlib.asynccontextmanager
async def running_worker() -> AsyncIterator[Synthesize]:
    pipe = asyncio.subprocess.PIPE
    # In a session of its own, it is not sent the Ctrl-C that is meant for the studio.
    process = await asyncio.create_subprocess_exec(
        *COMMAND, str(model_files.model_path()), stdin=pipe, stdout=pipe, start_new_session=True
    )

    async def synthesize(line: Line) -> bytes:
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(HUNG_SECONDS):
                process.stdin.write(json.dumps(line).encode() + b"\n")
                return await process.stdout.readexactly(int.from_bytes(await process.stdout.readexactly(4)))
        except (OSError, EOFError, RuntimeError):  # uvloop raises the last for a closed pipe
            raise NoVoice("Piper has stopped. Run 'bigboard voice install' to repair the voice.") from None

    try:
        yield synthesize
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
