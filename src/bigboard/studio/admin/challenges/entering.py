"""Starts someone's try at a challenge, or finds the one that they have."""

import contextlib

from bigboard.engine.errors import WrongTime
from bigboard.engine.seats import Seat
from bigboard.studio.commands.hosting import Start
from bigboard.studio.model import names, tokens
from bigboard.studio.model.challenges import CODE_LENGTH, Challenge
from bigboard.studio.model.errors import WriteConflict
from bigboard.studio.model.people import Person
from bigboard.studio.model.record import Record
from bigboard.studio.model.senders import Arrival
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import challenges, episodes, tries


async def enter(studio: Studio, challenge: Challenge, arrival: Arrival) -> str:
    """Return the code of their room. It comes from their token, so that a second tap finds the same try."""
    code = tokens.code_for(studio.token_for(f"try {arrival.token_hash}"), CODE_LENGTH)
    if not await studio.database.read(episodes.exists, code):
        with contextlib.suppress(WriteConflict):
            await _create(studio, challenge, code, arrival)
    with contextlib.suppress(WrongTime):  # it has started already
        await studio.rooms.send(code, Start())
    return code


async def _create(studio: Studio, challenge: Challenge, code: str, arrival: Arrival) -> None:
    read, now = studio.database.read, studio.clock.now()
    if not challenge.is_open(now) or (challenge.day and not await read(challenges.daily_level)):
        raise WrongTime("This challenge has closed. Ask its host for another.")
    if challenge.setup.options.makes_up_names:
        name = names.made_up(one.name for one in await read(tries.at, challenge.code))
    else:
        name = names.checked(arrival.name, ())
    person = Person(Seat(1), name, "contestant", arrival.token_hash, avatar=arrival.avatar or 1)
    # Nobody is given the host's token, so only the studio key hosts a try.
    record = Record(code, challenge.setup, challenge.seed, tokens.hashed(tokens.new_token()), [person])
    await studio.database.write(tries.create, challenge, record, (arrival.device, arrival.address), now)
