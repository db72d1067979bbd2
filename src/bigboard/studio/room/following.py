"""Brings a room into step with what another process has stored."""

from bigboard.studio.model import record as log
from bigboard.studio.room.room import Room
from bigboard.studio.store.episodes import News


def follow(room: Room, news: News, now: float) -> None:
    for person in news.people:
        room.roster.put(person)
    for entry in news.entries:
        room.record.entries.append(entry)
        room.witness(entry, min(entry.at, now) if room.calendar.is_kept else now)
    if any(entry.events or isinstance(entry.input, log.Moved | log.Lapsed) for entry in news.entries):
        room.production.resume(room.roster.cast)
    turn, prompt = room.turn, room.production.prompt
    if turn and prompt and turn.prompt.id == prompt.id and not room.calendar.is_kept:
        turn.prompt, turn.buzzes = prompt, room.buzzes_in(turn)
    else:
        room.turn = None
    room.air(now)
