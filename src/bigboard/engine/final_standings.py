"""How every episode ends: the night's winnings, its best moment, and a fingerprint of its log."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from bigboard.engine import fingerprint
from bigboard.engine.elements import Standings
from bigboard.engine.events import CURTAIN, Backdrop, Cue, as_stored
from bigboard.engine.host_lines import Moment
from bigboard.engine.ledger import Ledger, dollars
from bigboard.engine.recorder import Picture, Recorder
from bigboard.engine.seats import Seat, listed, mention
from bigboard.engine.table import Outcome, Table

MOST_STATEMENTS = 4
MOST_LINES = 12

_GOOD_NIGHT = Moment(
    CURTAIN,
    Cue.CURTAIN,
    "That's our show! {who:@} goes home with {prize:$}. Good night!",
    "What a night! {who:@} tops the board with {prize:$}. See you next time!",
    "{prize:$} for {who:@}, and that's all from us. Good night, everybody!",
)
_SHARED = Moment(CURTAIN, Cue.CURTAIN, "A dead heat! {all} share the night, with {prize:$} each. Good night!")


def record_closing(table: Table[Any], recorder: Recorder, outcome: Outcome) -> None:
    ledger = Ledger([*table.ledger.payments, *table.corrections.payments])
    richest_first = sorted(
        table.cast.seats, key=lambda seat: (-ledger.total(seat), seat not in outcome.winners)
    )
    top = ledger.total(richest_first[0])
    sharing = [seat for seat in outcome.winners if ledger.total(seat) == top]
    itemised = richest_first if len(richest_first) <= MOST_STATEMENTS else ()
    statements = tuple(_statement(ledger, seat) for seat in itemised)
    standings = Standings(tuple(map(table.podium, richest_first)), _best_moment(table.ledger), statements)
    recorder.set_backdrop(Backdrop("curtain", "Tonight's winnings"))
    recorder.record_moment(
        _SHARED if len(sharing) > 1 else _GOOD_NIGHT,
        {"who": richest_first[0], "all": listed(sharing), "prize": top},
        Picture({"standings": standings}, players=()),
        result=as_stored(outcome),
        format=fingerprint.LOG_FORMAT,
    )
    recorder.events[-1] = replace(recorder.events[-1], fingerprint=fingerprint.of_events(recorder.events))


def _best_moment(ledger: Ledger) -> str:
    best = max(ledger.payments, key=lambda payment: payment.amount, default=None)
    return f"{dollars(best.amount)} for {mention(best.seat)}: {best.reason}" if best else ""


def _statement(ledger: Ledger, seat: Seat) -> tuple[tuple[str, int], ...]:
    """Largest first. The smallest share a last line, so that it always adds up."""
    totals: Counter[str] = Counter()
    for payment in ledger.payments:
        if payment.seat == seat:
            totals[payment.reason] += payment.amount
    lines = sorted((line for line in totals.items() if line[1]), key=lambda line: -abs(line[1]))
    if len(rest := lines[MOST_LINES - 1 :]) > 1:
        lines[MOST_LINES - 1 :] = [(f"{len(rest)} smaller wins", sum(amount for _, amount in rest))]
    return tuple(lines)
