"""What the host's console is sent, beyond the view that every screen gets."""

from itertools import islice
from typing import Any

from bigboard.engine.seats import HOST, mention
from bigboard.studio.model.record import Lapsed, Moved
from bigboard.studio.room.room import Room

MOST_LISTED = 6
MOST_EXPECTED = 60


def console(room: Room) -> dict[str, Any]:
    amending, hindsight, turn = room.amending, room.hindsight, room.turn
    prompt, sees_answers = room.production.prompt, room.floor.host_sees_answers
    answer_key = prompt.answer_key if prompt and sees_answers and not room.broadcast.is_behind else None
    return {
        "answer": answer_key.answer if answer_key else None,
        "may_see_answers": not (room.roster.host_is_playing or room.record.setup.one_screen),
        "takes_spoken": bool(turn and turn.prompt.may_be_spoken and sees_answers),
        "question": amending.question(),
        "orders": room.calendar.orders if sees_answers else {},
        "expected": [room.roster.name_of(one) for one in room.roster.having("expected")[:MOST_EXPECTED]],
        "waiting": [
            {"number": one, "name": room.roster.name_of(one)}
            for one in room.roster.having("waiting")[:MOST_EXPECTED]
        ],
        "asides": [
            {"seat": seat, **turn.prompt.describe(seat), "id": turn.id}
            for seat in (turn.prompt.asides if turn else ())
            if turn and not room.roster.is_bot(seat)
        ],
        "moves": [
            {"entry": entry, "what": _what(room, entry, move), "warning": amending.warning(entry)}
            for entry, move in islice(amending.undoable(), MOST_LISTED)
        ],
        "verdicts": [
            {"id": label, "seat": verdict.seat, "given": verdict.given, "right": verdict.right}
            | {"answer": verdict.answer if sees_answers else None}
            | {"warning": amending.warning(hindsight.supplies[label].entry + 1)}
            for label, verdict in islice(amending.verdicts(), MOST_LISTED // 2)
        ],
    }


def _what(room: Room, entry: int, move: Moved | Lapsed) -> str:
    """A move by what the host said of it. That keeps a private reply private."""
    if isinstance(move, Lapsed):
        return "Time ran out"
    if any(buzz.seat == move.seat for buzz in room.hindsight.buzzes(move.prompt)):
        return f"{mention(move.seat)} buzzes in"
    aired = len(room.broadcast.aired) - room.hindsight.events_before[entry]
    said = next(
        (event.line for event in room.record.entries[entry].events[: max(0, aired)] if event.line), ""
    )
    who = "The ruling" if move.seat == HOST else mention(move.seat)
    return said if who in said else f"{who}: {said or 'a reply'}"
