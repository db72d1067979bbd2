"""The host's changes to an episode. Each is one more public event: nothing ever leaves the log."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from bigboard.engine.elements import Element, Podiums
from bigboard.engine.events import AMENDMENT, Cue, Event
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.scene import scene_after


def effective_events(events: Iterable[Event]) -> dict[int, Event]:
    """The script's own events that no undo has cancelled, by their position in the log."""
    stand: dict[int, Event] = {}
    for position, event in enumerate(events):
        if event.rewind is not None:
            stand = {earlier: one for earlier, one in stand.items() if earlier < event.rewind}
        if event.moment != AMENDMENT:
            stand[position] = event
    return stand


def corrections(events: Iterable[Event]) -> Ledger:
    by_the_host = (event for event in events if event.moment == AMENDMENT and event.rewind is None)
    return Ledger(payment for event in by_the_host for payment in event.money)


def remark(events: Sequence[Event], line: str, *money: Payment) -> Event:
    """The host speaks out of turn, and may put some money right."""
    shown = scene_after(events).elements
    changed = {name: one for name, one in _restated(shown, events, money).items() if one != shown[name]}
    return Event(AMENDMENT, Cue.TALK, line, elements=dict(changed), money=money)


def undo(events: Sequence[Event], rewind: int, line: str) -> Event:
    """Put the stage and the money back as they were before the event at this position."""
    stand = effective_events(events)
    scene = scene_after(event for position, event in stand.items() if position < rewind)
    cancelled = (
        payment for position, event in stand.items() if position >= rewind for payment in event.money
    )
    money = tuple(replace(payment, amount=-payment.amount) for payment in cancelled)
    return Event(
        AMENDMENT,
        Cue.TALK,
        line,
        backdrop=scene.backdrop,
        elements=dict(_restated(scene.elements, events, money)),
        own=scene.own,
        players=scene.players,
        money=money,
        rewind=rewind,
    )


def _restated(
    elements: Mapping[str, Element], events: Iterable[Event], money: Iterable[Payment]
) -> dict[str, Element]:
    ledger = Ledger([*(payment for event in events for payment in event.money), *money])
    return {
        name: Podiums(tuple(replace(one, amount=ledger.total(one.seat)) for one in element.podiums))
        if isinstance(element, Podiums)
        else element
        for name, element in elements.items()
    }
