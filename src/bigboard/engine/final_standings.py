"""How every episode ends: its winner, the winnings and awards, and a fingerprint of its log."""

from collections import Counter
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from bigboard.engine import fingerprint
from bigboard.engine.amendments import effective_events
from bigboard.engine.awards import usual_awards
from bigboard.engine.elements import Standings
from bigboard.engine.events import CURTAIN, Backdrop, Cue, as_stored
from bigboard.engine.host_lines import Moment
from bigboard.engine.ledger import Ledger, dollars
from bigboard.engine.outcome import Outcome
from bigboard.engine.recorder import Picture, Recorder
from bigboard.engine.seats import Seat, listed, mention
from bigboard.engine.table import Table

MOST_LINES = 12

_BYE = (
    "[Good night, everybody!|See you next time!|Thank you all for playing!|That's our show!|Mind how you go!]"
)
_WINNER = Moment(
    CURTAIN,
    Cue.CURTAIN,
    "[Tonight's winner is|The night belongs to|Let's hear it for our winner,] {who:@}, with {prize:$}. "
    + _BYE,
    "{who:@} wins the night, [and goes home with|and leaves with] {prize:$}. " + _BYE,
)
_CHAMPION = Moment(
    CURTAIN,
    Cue.CURTAIN,
    "[Our champion is|Let's hear it for our champion,|The title belongs to] {who:@}, with {prize:$} tonight. "
    + _BYE,
    "{who:@} ends the night as champion, [and takes home|and has won] {prize:$}. " + _BYE,
)
_SHARED = Moment(CURTAIN, Cue.CURTAIN, "A dead heat! {all} share the night, with {prize:$} each. " + _BYE)
_NO_WINNER = Moment(
    CURTAIN, Cue.CURTAIN, "{who:@} [goes home with|leaves with|finishes on] {prize:$}. " + _BYE
)


def record_closing(table: Table[Any], recorder: Recorder, outcome: Outcome) -> None:
    ledger = Ledger([*table.ledger.payments, *table.corrections.payments])
    winners = _winners(outcome, ledger)
    in_order = sorted(table.cast.seats, key=lambda seat: (seat not in winners, -ledger.total(seat)))
    awards = table.awards or usual_awards(table.ledger, effective_events(recorder.events).values())
    podiums = tuple(
        table.podium(
            seat,
            status="winner" if seat in winners else "in",
            flag="Champion" if seat == outcome.champion else "",
            note=awards.get(seat, ""),
        )
        for seat in in_order
    )
    statements = tuple(_statement(ledger, one) for one in in_order)
    standings = Standings(podiums, _best_moment(table), statements, table.places_shown or UNSET)
    recorder.set_backdrop(Backdrop("curtain", "Tonight's winnings"))
    recorder.record_moment(
        _good_night(winners, outcome),
        {"who": in_order[0], "all": listed(winners), "prize": ledger.total(in_order[0])},
        Picture({"standings": standings}, players=()),
        result=as_stored(outcome),
        format=fingerprint.LOG_FORMAT,
    )
    recorder.events[-1] = replace(recorder.events[-1], fingerprint=fingerprint.of_events(recorder.events))


def _winners(outcome: Outcome, ledger: Ledger) -> list[Seat]:
    """A correction by the host can break a dead heat."""
    top = max(map(ledger.total, outcome.winners), default=0)
    return [seat for seat in outcome.winners if ledger.total(seat) == top]


def _good_night(winners: list[Seat], outcome: Outcome) -> Moment:
    if len(winners) == 1:
        return _CHAMPION if outcome.champion in winners else _WINNER
    return _SHARED if winners else _NO_WINNER


def _best_moment(table: Table[Any]) -> str:
    won = (payment for payment in table.ledger.payments if payment.reason not in table.unearned)
    best = max(won, key=lambda payment: payment.amount, default=None)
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
