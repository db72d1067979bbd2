"""Picks an episode up from its log. Only the part in progress is run again."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bigboard.engine.camera import Camera
from bigboard.engine.chance import Chance
from bigboard.engine.episode import Episode
from bigboard.engine.errors import Refusal
from bigboard.engine.events import CHECKPOINT, OPENING, RETAKE, Event
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.prompts import Reply
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Cast, Seat
from bigboard.engine.show import Programme


class Diverged(Exception):
    """The rules no longer give what the log says happened."""


class Replied(NamedTuple):
    after: int
    """How many events there were when the reply was made."""
    seat: Seat
    prompt: str
    reply: Reply


def resume(
    programme: Programme,
    cast: Cast,
    chance: Chance,
    events: Sequence[Event],
    replies: Iterable[Replied],
    variety: int = 0,
) -> Episode:
    settled = _settled(events)
    camera = Camera(events[:settled], variety)
    episode = Episode(programme, cast, chance, camera)
    try:
        for replied in replies:
            if replied.after >= settled:
                episode.reply(replied.seat, replied.prompt, replied.reply)
    except Refusal as refusal:
        raise Diverged(f"a logged reply is now refused: {refusal}") from refusal
    if [event.substance for event in camera.events] != [event.substance for event in events]:
        raise Diverged("the logged replies now lead to other events")
    # Screens have seen the stored wording and pictures, so play goes on from those.
    camera.events = list(events)
    camera.on_stage = scene_after(events).elements
    return episode


def retake(events: Sequence[Event]) -> Event:
    """The event that calls off the part in progress, and takes back what it has paid."""
    paid = Ledger(payment for event in events[_settled(events) :] for payment in event.money)
    seats = dict.fromkeys(payment.seat for payment in paid.payments)
    return Event(RETAKE, money=tuple(Payment(seat, -paid.total(seat), "game called off") for seat in seats))


def _settled(events: Sequence[Event]) -> int:
    """How many events lie before the part in progress."""
    marks = (OPENING, CHECKPOINT, RETAKE)
    return max(number for number, event in enumerate(events, start=1) if event.moment in marks)
