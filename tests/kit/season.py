"""Plays seasons through the real studio and store, with a new process's worth of state for each episode."""

import asyncio

from bigboard.studio.room.admission import Arrival
from bigboard.studio.room.booking import Booking
from bigboard.studio.room.script_runner import Sources
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store import Store
from bigboard.studio.store.connect import sqlite_url
from tests.kit.clock import ManualClock


def play_an_episode(file, people, decide, *, sources=None, **booking):
    """`decide(prompt, name)` gives a person's reply, or None for silence. Returns the finished room."""

    async def play():
        studio = Studio(Store(sqlite_url(file)), ManualClock(), "key", sources or Sources())
        code, _ = await studio.open_room(Booking(pace="instant", season="Ours", **booking))
        live = await studio.room(code)
        for name in people:
            arrival = Arrival(name, name, champions_pass=live.room.record.setup.season.champions_pass)
            await live.act(lambda room, now, arrival=arrival: room.join(arrival, now))
        await live.act(lambda room, now: room.start(now))
        while live.room.status != "finished":
            await live.act(_move_for_someone(decide)) or await studio.clock.advance(
                live.room.next_due() - studio.clock.now(), studio
            )
        await studio.close()
        return live.room

    return asyncio.run(play())


def _move_for_someone(decide):
    def move(room, now):
        assert not room.production.stalled
        for seat in room.turn.waiting_for if room.turn else ():
            prompt = room.turn.prompt
            if (
                seat in room.roster.cast.people
                and (reply := decide(prompt, room.roster.name_of(seat))) is not None
            ):
                room.move(seat, prompt.id, reply, now)
                return True
        return False

    return move
