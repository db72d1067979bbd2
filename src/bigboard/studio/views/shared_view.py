"""What every screen is sent. A view is built from aired events alone, so there is nothing to filter out."""

import re
from typing import Any

import msgspec

from bigboard.engine import registry
from bigboard.engine.chance import commitment
from bigboard.engine.ledger import in_currency
from bigboard.engine.seats import MENTION, Seat
from bigboard.studio.model.record import Record
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn_timer import Turn

LEADERS = 5
_MENTION = re.compile(MENTION.pattern.encode())


def common(room: Room) -> dict[str, Any]:
    record, broadcast, roster, turn = room.record, room.broadcast, room.roster, room.turn
    return {
        "code": record.code,
        "show": record.setup.show,
        "show_title": record.setup.show_title,
        "edition": record.setup.edition,
        "title": record.setup.title,
        "status": room.status,
        "pace": broadcast.pace,
        "by_post": _by_post(room),
        "paused": room.paused_at is not None,
        "appeal": _appeal(room),
        "currency": record.setup.currency,
        "options": msgspec.structs.replace(room.floor.options, sees_answers=room.floor.host_sees_answers),
        "stalled": room.production.stalled,
        "sequel": room.sequel,
        "commitment": commitment(record.seed),
        "seq": len(broadcast.aired),
        "scene": named(room.record, broadcast.scene),
        "cue_seconds": broadcast.cue_seconds,
        "most_seats": record.setup.most_seats,
        "seats": roster.describe(),
        "winnings": {one.name: broadcast.ledger.total(one.number) for one in roster.seated},
        "waiting_for": turn.waiting_for if turn else (),
        "asking": worded(room, turn) if turn else None,
        "onward": _onward(room),
        "may_skip": room.may_skip,
        "audience": _audience(room),
    }


def worded(room: Room, turn: Turn, aside_for: Seat | None = None) -> msgspec.Raw:
    if aside_for not in turn.wording:
        with in_currency(room.record.setup.currency):
            described = turn.prompt.describe(aside_for) | {"id": turn.id}
        turn.wording[aside_for] = msgspec.Raw(msgspec.json.encode(described))
    return named(room.record, turn.wording[aside_for])


def named(record: Record, logged: object) -> msgspec.Raw:
    """As JSON, with names in place of mentions."""
    parts = _MENTION.split(msgspec.json.encode(logged))
    parts[1::2] = [msgspec.json.encode(record.people[int(seat) - 1].name)[1:-1] for seat in parts[1::2]]
    return msgspec.Raw(b"".join(parts))


def _onward(room: Room) -> str | None:
    """What the host can go on to."""
    if room.status != "playing" or room.paused_at is not None:
        return None
    if room.is_being_read and room.production.prompt:
        return "buzzers" if room.production.prompt.is_race else "answers"
    return "line" if room.broadcast.is_behind or not room.turn else None


def _by_post(room: Room) -> dict[str, Any] | None:
    if not room.record.setup.by_post:
        return None
    awaited, show = room.calendar.awaited, registry.shows().get(room.record.setup.show)
    is_open = awaited and room.turn and awaited.prompt == room.turn.id
    return {
        "due": awaited.due if awaited and is_open else None,
        "orders": [order.describe() for order in show.orders] if show else [],
    }


def _appeal(room: Room) -> dict[str, Any] | None:
    verdict = room.appeals.verdict
    return {"seat": verdict.seat, "given": verdict.given} if verdict else None


def _audience(room: Room) -> dict[str, Any]:
    audience, call, queue = room.broadcast.audience, room.broadcast.scene.call, room.roster.having("audience")
    best = audience.points.most_common(LEADERS) if audience.points else ()
    leaders = [(room.roster.name_of(one), points) for one, points in best]
    return {
        "size": len(queue),
        "waiting": len(room.roster.having("waiting")),
        "next_up": [room.roster.name_of(one) for one in queue[:LEADERS]],
        "split": audience.split() if call and call.guesses else {},
        "leaders": [{"name": name, "points": points} for name, points in leaders if points],
    }
