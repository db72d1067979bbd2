"""Builds what the host's console is sent, beyond the view that every screen gets."""

from functools import cache
from itertools import islice, takewhile

from bigboard.engine.ledger import dollars
from bigboard.engine.seats import HOST, mention
from bigboard.questions.picking.requests import Verdict
from bigboard.studio.model.log import Lapsed, Moved
from bigboard.studio.room.room import Room
from bigboard.studio.views.types import Console, UndoableMove, VerdictView, Waiting

MOST_LISTED = 6
MOST_EXPECTED = 60


def console(room: Room) -> Console:
    amendments, roster, turn = room.amendments, room.roster, room.timer.turn
    prompt, sees_answers = room.script.prompt, room.settings.host_sees_answers
    answer_key = prompt.answer_key if prompt and sees_answers and not room.playback.is_behind else None
    warning_of = cache(amendments.warning)
    return Console(
        answer=answer_key.answer if answer_key else None,
        may_see_answers=room.settings.host_may_see_answers,
        takes_spoken=bool(turn and turn.prompt.may_be_spoken and sees_answers),
        question=amendments.question(),
        orders=roster.orders if sees_answers else {},
        plans={seat: room.timer.plans.in_words(seat) for seat in room.timer.plans.steps if sees_answers},
        copied=sorted(room.settings.copied),
        expected=[roster.name_of(one) for one in roster.having("expected")[:MOST_EXPECTED]],
        waiting=[Waiting(one, roster.name_of(one)) for one in roster.having("waiting")[:MOST_EXPECTED]],
        moves=[
            UndoableMove(entry, _what(room, move), warning_of(entry))
            for entry, move in islice(amendments.undoable(), MOST_LISTED)
        ],
        corrections=[
            UndoableMove(entry, f"{dollars(paid.amount)} for {mention(paid.seat)}: {paid.reason}", "")
            for entry, paid in islice(reversed(amendments.corrections().items()), MOST_LISTED)
        ],
        verdicts=[
            VerdictView(label, one.seat, one.given, one.right, one.answer if sees_answers else None, warning)
            for label, one in _latest_verdicts(room)
            for warning in [warning_of(room.log.supplies[label].entry + 1)]
        ],
    )


def _latest_verdicts(room: Room) -> list[tuple[str, Verdict]]:
    """A few, or all those on the last question if it had more."""
    verdicts = list(room.amendments.verdicts())
    on_the_last = list(takewhile(lambda one: one[1].answer == verdicts[0][1].answer, verdicts))
    return verdicts[: max(len(on_the_last), MOST_LISTED // 2)]


def _what(room: Room, move: Moved | Lapsed) -> str:
    if isinstance(move, Lapsed):
        return "Time ran out"
    if any(buzz.seat == move.seat for buzz in room.log.buzzes(move.prompt).values()):
        return f"{mention(move.seat)} buzzes in"
    who = "The ruling" if move.seat == HOST else mention(move.seat)
    return f"{'A bot, for ' * (move.by == 'deadline')}{who}: {move.label or 'a reply'}"
