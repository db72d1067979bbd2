"""Plays seasons through the real studio and store, with a new process's worth of state for each episode."""

import asyncio

from bigboard.studio.admin.booking import Booking
from bigboard.studio.admin.opening import open_room
from bigboard.studio.commands.hosting import Start
from bigboard.studio.commands.playing import Join, Move
from bigboard.studio.model.senders import STRANGER, Arrival, Sender
from bigboard.studio.model.sources import Sources
from bigboard.studio.runtime.studio import Studio
from bigboard.studio.store.connect import sqlite_url
from bigboard.studio.store.database import Database
from tests.kit.clock import ManualClock


def play_an_episode(file, people, decide, *, sources=None, **booking):
    """`decide(prompt, name)` gives a person's reply, or None for silence. Returns the finished room."""

    async def play():
        studio = Studio(Database(sqlite_url(file)), ManualClock(), "key", sources or Sources())
        await studio.open()
        code = await open_room(studio, Booking(pace="instant", season="Ours", **booking), "host")
        champions_pass = (await studio.rooms.snapshot(code)).record.setup.season.champions_pass
        for name in people:
            await studio.rooms.send(
                code, Join(arrival=Arrival(name, name, champions_pass=champions_pass)), STRANGER
            )
        await studio.rooms.send(code, Start())
        room = (await studio.registry.find(code)).room
        while room.status != "finished":
            assert not room.script.stalled
            if move := next(_moves(room, decide), None):
                await studio.rooms.send(code, *move)
            else:
                await studio.clock.advance(room.next_due() - studio.clock.now(), studio)
        await studio.close()
        return room

    return asyncio.run(play())


def _moves(room, decide):
    turn = room.timer.turn
    for person in (room.roster[seat] for seat in (turn.waiting_for if turn else ())):
        if person.role == "contestant" and (reply := decide(turn.prompt, person.name)) is not None:
            yield Move(prompt=turn.id, reply=reply), Sender(person.token_hash)
