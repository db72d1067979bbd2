"""Runs the coach beside the rooms, in a thread of its own, so that no move waits for it."""

import asyncio
import copy
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bigboard.engine.errors import WrongTime
from bigboard.engine.seats import Seat
from bigboard.odds import coach
from bigboard.studio.model.record import Moved
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn_timer import Turn

T = TypeVar("T")
_bench = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")
_log = logging.getLogger(__name__)


def is_wanted(room: Room) -> Turn | None:
    """The open turn, if the coach has yet to look at it."""
    turn = room.turn
    return (
        turn
        if turn and room.floor.options.coach and turn.coaching is None and not turn.prompt.answer_key
        else None
    )


def advise(room: Room, turn: Turn) -> "asyncio.Future[None]":
    programme, seats = room.production.programme, room.floor.people(turn)
    prompt = copy.deepcopy(turn.prompt) if seats else turn.prompt  # play may move on under its feet
    turn.coaching = {}

    def look() -> None:
        try:
            if room.turn is turn:
                turn.coaching = {seat: coach.coaching(programme, prompt, seat) for seat in seats}
        except Exception:
            _log.exception("The coach failed in room %s", room.record.code)

    return _on_the_bench(look)


def review(room: Room) -> "asyncio.Future[dict[Seat, Any]]":
    """Of people's own moves. It runs the scripts again, but only to study them."""
    if room.status != "finished":
        raise WrongTime("The coach reviews an episode when it is over. Ask again after the curtain.")
    moves = (move for move in room.hindsight.moves.values() if isinstance(move, Moved))
    own = {(move.seat, move.prompt) for move in moves if move.by in ("person", "host", "orders")}
    programme, cast, replies = room.production.programme, room.roster.cast, list(room.hindsight.replies())
    context = room.production.context_for_study(cast)
    return _on_the_bench(lambda: coach.review(programme, context, replies, cast.people, own))


def _on_the_bench(work: Callable[[], T]) -> "asyncio.Future[T]":
    return asyncio.get_running_loop().run_in_executor(_bench, work)
