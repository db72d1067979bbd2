"""Starts a room. A season's episodes are played one at a time, since each starts where the last ended."""

from bigboard.engine.errors import WrongTime
from bigboard.studio.commands.hosting import Start
from bigboard.studio.model import tokens
from bigboard.studio.model.receipts import RequestKey
from bigboard.studio.model.senders import STUDIO, Sender
from bigboard.studio.runtime.live_room import CommandResponse
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import seasons


async def start(
    studio: Studio, code: str, command: Start, sender: Sender = STUDIO, key: RequestKey | None = None
) -> CommandResponse:
    if (found := await studio.database.read(seasons.awaited_by, code)) is None:
        return await studio.rooms.send(code, command, sender, key)
    async with studio.cluster.lock(tokens.hashed(f"season {found.name.casefold()}")):
        await check_off_air(studio, found.name, but_for=code)
        if (season := await studio.database.read(seasons.load, found.name)) and season.played != found.played:
            where = f", in room {season.last_episode}" if season.last_episode else ""
            raise WrongTime(
                f"{season.name} has had another episode since this room opened{where}. "
                "Open the next one from the home page."
            )
        return await studio.rooms.send(code, command, sender, key)


async def check_off_air(studio: Studio, season: str, but_for: str | None = None) -> None:
    if (code := await studio.database.read(seasons.on_air, season)) not in (None, but_for):
        raise WrongTime(
            f"{season} is being played in room {code}. Resume that episode, or delete it in History."
        )
