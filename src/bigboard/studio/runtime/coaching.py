"""Runs the coach beside the rooms, in a thread of its own, so that no move waits for it."""

import asyncio
import copy
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bigboard.engine.errors import WrongTime
from bigboard.engine.seats import Seat
from bigboard.engine.standing_orders import PLAY_FOR_ME
from bigboard.odds import coach, solo_coach
from bigboard.studio.model.log import Moved, Ordered
from bigboard.studio.model.record import Record
from bigboard.studio.room.room import Room
from bigboard.studio.room.turn import Turn
from bigboard.studio.views.shared_view import named

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")
_log = logging.getLogger(__name__)


def is_wanted(room: Room) -> Turn | None:
    """The open turn, if the coach has yet to look at it."""
    turn = room.timer.turn if room.settings.options.coach else None
    return turn if turn and turn.coaching is None and not turn.prompt.answer_key else None


def advise(room: Room, turn: Turn) -> asyncio.Future[None]:
    programme, seats = room.script.programme, room.timer.schedule(turn).people
    prompt = copy.deepcopy(turn.prompt) if seats else turn.prompt  # play may move on meanwhile
    turn.coaching = {}

    def look() -> None:
        try:
            if room.timer.turn is turn:
                turn.coaching = {seat: coach.coaching(programme, prompt, seat) for seat in seats}
        except Exception:
            _log.exception("The coach failed in room %s", room.record.code)

    return asyncio.get_running_loop().run_in_executor(_thread, look)


def review(room: Room) -> asyncio.Future[dict[Seat, Any]]:
    """Of people's own moves. It runs the scripts again, but only to study them."""
    if room.status != "finished":
        raise WrongTime("The coach reviews an episode when it is over. Ask again after the curtain.")
    own = {(move.seat, move.prompt) for move in _own_moves(room)}
    programme, cast, replies = room.script.programme, room.roster.cast, list(room.log.replies())
    context = room.script.context_for_study()
    loop = asyncio.get_running_loop()
    return loop.run_in_executor(_thread, coach.review, programme, context, replies, cast.people, own)


def compare(room: Room) -> asyncio.Future[list[solo_coach.Compared]]:
    if room.status != "finished" or not room.record.setup.challenge:
        raise WrongTime("The coach compares a try at a challenge, when it is over. Finish it first.")
    study = room.script.programme, room.script.context_for_study(), list(room.log.replies())
    return asyncio.get_running_loop().run_in_executor(_thread, solo_coach.compare, *study)


def _own_moves(room: Room) -> Iterator[Moved]:
    """An order such as `freeze-at` is the person's own choice. What `play-for-me` chooses is a bot's."""
    left_to_a_bot: dict[Seat, bool] = {}
    for number, entry in enumerate(room.record.entries):
        match entry.input:
            case Ordered(seat, orders):
                left_to_a_bot[seat] = PLAY_FOR_ME.id in orders
            case Moved(seat, by=by) as move if number in room.log.moves:
                if by in ("person", "host", "plan") or (by == "orders" and not left_to_a_bot.get(seat)):
                    yield move


def as_json(record: Record, reviews: dict[Seat, Any]) -> bytes:
    listed = [{"seat": seat, "name": record.people[seat - 1].name, **one} for seat, one in reviews.items()]
    return bytes(named(record, {"reviews": listed}))
