"""How every episode ends: the night's winnings, its best moment, and a fingerprint of its reveals."""

from typing import Any

from bigboard.engine.audit import fingerprint
from bigboard.engine.camera import Camera, Picture
from bigboard.engine.elements import Standings
from bigboard.engine.events import CURTAIN, Backdrop, Cue, as_stored
from bigboard.engine.ledger import Ledger, dollars
from bigboard.engine.moments import Moment
from bigboard.engine.seats import mention
from bigboard.engine.table import Outcome, Table

_GOOD_NIGHT = Moment(
    CURTAIN,
    Cue.CURTAIN,
    "That's our show! {who:@} goes home with {prize:$}. Good night!",
    "What a night! {who:@} tops the board with {prize:$}. See you next time!",
    "{prize:$} for {who:@}, and that's all from us. Good night, everybody!",
)


def bring_down(table: Table[Any], camera: Camera, outcome: Outcome) -> None:
    richest_first = sorted(table.cast.seats, key=table.ledger.total, reverse=True)
    standings = Standings(tuple(map(table.podium, richest_first)), _best_moment(table.ledger))
    camera.cut_to(Backdrop("curtain", "Tonight's winnings"))
    camera.shoot(
        _GOOD_NIGHT,
        {"who": richest_first[0], "prize": table.ledger.total(richest_first[0])},
        Picture({"standings": standings}, players=()),
        result=as_stored(outcome),
        fingerprint=fingerprint(event.reveal for event in camera.events if event.reveal),
    )


def _best_moment(ledger: Ledger) -> str:
    best = max(ledger.payments, key=lambda payment: payment.amount, default=None)
    return f"{dollars(best.amount)} for {mention(best.seat)}: {best.reason}" if best else ""
