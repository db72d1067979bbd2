"""Picks an episode up from its log. Only the part in progress is run again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bigboard.engine.camera import Camera
from bigboard.engine.episode import Episode
from bigboard.engine.errors import Refusal
from bigboard.engine.events import CHECKPOINT, OPENING, RETAKE, Event
from bigboard.engine.forms import Reply
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.table import Rig


class Diverged(Exception):
    """The rules no longer give what the log says happened."""


class Replied(NamedTuple):
    after: int
    """How many events there were when the reply was made."""
    prompt: str
    seat: Seat | None = None
    """None when the time ran out."""
    reply: Reply = ""
    heard: float = 1.0


def resume(programme: Programme, rig: Rig, replies: Iterable[Replied]) -> Episode:
    """The rig's camera holds the episode's events so far."""
    assert rig.camera
    events, settled = rig.camera.events, _settled(rig.camera.events)
    camera = Camera(events[:settled], rig.camera.variety)
    episode = Episode(programme, replace(rig, camera=camera))
    try:
        for replied in (replied for replied in replies if replied.after >= settled):
            if replied.seat is None:
                episode.lapse(replied.prompt)
            else:
                episode.reply(replied.seat, replied.prompt, replied.reply, replied.heard)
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
