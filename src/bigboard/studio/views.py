"""What a screen is sent. A view is built from aired events alone, so there is nothing to filter out."""

from typing import Any

import msgspec

from bigboard.engine.chance import commitment
from bigboard.engine.seats import Seat, with_names
from bigboard.studio.audience import points_for
from bigboard.studio.room import Room
from bigboard.studio.roster import Viewer

LEADERS = 5


def view(room: Room, viewer: Viewer, now: float) -> dict[str, Any]:
    record, broadcast, roster = room.record, room.broadcast, room.roster
    cast = [roster[seat] for seat in roster.cast.seats]
    prompt = room.turn.prompt if room.turn else None
    waiting_for = prompt.waiting_for if prompt else []
    return {
        "code": record.code,
        "show": record.setup.show,
        "show_title": record.setup.show_title,
        "edition": record.setup.edition,
        "title": record.setup.title,
        "status": room.status,
        "pace": broadcast.pace,
        "paused": room.paused_at is not None,
        "stalled": room.production.stalled,
        "sequel": room.sequel,
        "commitment": commitment(record.seed),
        "seq": len(broadcast.aired),
        "scene": _named(room, broadcast.scene),
        "cue_seconds": broadcast.cue_seconds,
        "most_seats": record.setup.most_seats,
        "seats": [
            {
                "seat": one.number,
                "name": one.name,
                "bot": one.role == "bot",
                "away": one.number in roster.away,
            }
            for one in cast
        ],
        "winnings": {one.name: broadcast.ledger.total(one.number) for one in cast},
        "waiting_for": waiting_for,
        "asking": _named(room, prompt.describe()) if prompt else None,
        "prompt": _named(room, prompt.describe()) if prompt and viewer.person in waiting_for else None,
        "deadline": _deadline(room, [viewer.person] if viewer.person in waiting_for else waiting_for, now),
        "may_skip": room.may_skip,
        "audience": _audience(room),
        "host": viewer.is_host,
        "you": _you(room, viewer.person) if viewer.person else None,
    }


def _named(room: Room, logged: object) -> msgspec.Raw:
    def quoted_name(seat: Seat) -> str:
        return msgspec.json.encode(room.roster.name_of(seat)).decode()[1:-1]

    return msgspec.Raw(with_names(msgspec.json.encode(logged).decode(), quoted_name))


def _deadline(room: Room, seats: list[Any], now: float) -> dict[str, float] | None:
    people = (seat for seat in seats if room.roster[seat].role != "bot")
    due = max((at for seat in people if (at := room.deadline_of(seat)) is not None), default=None)
    if due is None or room.turn is None:
        return None
    stopped_at = now if room.paused_at is None else room.paused_at
    return {"seconds": round(due - room.turn.opened_at, 3), "left": round(max(0.0, due - stopped_at), 3)}


def _audience(room: Room) -> dict[str, Any]:
    audience = room.broadcast.audience
    leaders = audience.points.most_common(LEADERS)
    return {
        "size": len(room.roster.having("audience")),
        "split": audience.split(),
        "leaders": [
            {"name": room.roster.name_of(one), "points": points} for one, points in leaders if points
        ],
    }


def _you(room: Room, number: Seat) -> dict[str, Any]:
    person, audience, call = room.roster[number], room.broadcast.audience, room.broadcast.scene.call
    guesses = call.guesses if call and room.may_call(number) else ()
    return {
        "name": person.name,
        "seat": number if person.role == "contestant" else None,
        "away": number in room.roster.away,
        "points": audience.points[number],
        "scored": audience.scored.get(number),
        "called": audience.calls.get(number),
        "guesses": [{"id": guess.id, "label": guess.label, "points": points_for(guess)} for guess in guesses],
    }
