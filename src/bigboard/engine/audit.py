"""Checks a finished episode's public log against its seed. It uses no show's rules."""

from dataclasses import dataclass
from typing import Any

import msgspec

from bigboard.engine import fingerprint
from bigboard.engine.chance import CheckableChance, commitment
from bigboard.engine.errors import BadInput
from bigboard.engine.events import Draw, Reveal
from bigboard.engine.shown_items import ShownItems


class _Checkable(msgspec.Struct):
    """The parts of an event that an audit reads. Logs from later releases may hold more."""

    mix: tuple[str, ...] | None = None
    draw: Draw | None = None
    reveal: Reveal | None = None
    backdrop: Any = None
    elements: dict[str, Any] | None = None
    fingerprint: str | None = None
    rewind: int | None = None


class _Unsound(Exception):
    pass


@dataclass(frozen=True)
class Audit:
    draws: int = 0
    reveals: int = 0
    fault: str | None = None
    fingerprint: str | None = None
    """Of the whole log. One in format 1 has none."""


def audit(log: Any) -> Audit:
    if not isinstance(log, dict) or "commitment" not in log or not isinstance(log.get("events"), list):
        raise BadInput("This is not an episode's log. Save one from /api/rooms/CODE/log.")
    if log.get("seed") is None:
        raise BadInput("This log has no seed yet. Save it again when the episode has finished.")
    try:
        seed, events = _seed(log), msgspec.convert(log["events"], list[_Checkable], strict=False)
        _check_the_draws(seed, events)
        _check_the_stage(events)
        whole = _checked_fingerprint(log, events)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        return Audit(fault=f"An event is damaged: {error}.")
    except _Unsound as error:
        return Audit(fault=str(error))
    return Audit(sum(bool(one.draw) for one in events), sum(bool(one.reveal) for one in events), None, whole)


def _seed(log: dict[str, Any]) -> bytes:
    try:
        seed = bytes.fromhex(log["seed"])
    except (TypeError, ValueError):
        raise _Unsound("The seed is not written in hexadecimal.") from None
    if commitment(seed) != log["commitment"]:
        raise _Unsound("The seed is not the one that was committed to before the show.")
    return seed


def _check_the_draws(seed: bytes, events: list[_Checkable]) -> None:
    if not events or events[0].mix is None:
        raise _Unsound("The opening event is missing.")
    chance = CheckableChance(seed, events[0].mix)
    orders: dict[str, list[str]] = {}
    for number, event in enumerate(events, start=1):
        if event.rewind is not None:
            # A draw that the host has undone may be made again, under the same label.
            for undone in (one.draw for one in events[event.rewind : number] if one.draw):
                orders.pop(undone.label, None)
        if event.draw:
            orders[event.draw.label] = chance.shuffle(event.draw.label, _in_play(event.draw, orders))
        if event.reveal:
            _check_reveal(number, event.reveal, orders.get(event.reveal.draw, []))
    if not any(event.reveal for event in events):
        raise _Unsound("Nothing is drawn and revealed in this log, so nothing ties it to the seed.")


def _check_the_stage(events: list[_Checkable]) -> None:
    stage = ShownItems()
    for number, event in enumerate(events, start=1):
        if event.backdrop:
            stage.clear_the_stage()
        if event.reveal:
            stage.reveal(event.reveal.shown)
        if event.elements and (revealed := stage.show(event.elements)):
            raise _Unsound(f"Event {number} puts something else on the stage than the {revealed!r} revealed.")


def _checked_fingerprint(log: dict[str, Any], events: list[_Checkable]) -> str | None:
    if log.get("format", 1) == 1:
        if events[-1].fingerprint != fingerprint.of_reveals(one.reveal for one in events if one.reveal):
            raise _Unsound("The reveals do not match the closing fingerprint: one was moved, added or cut.")
        return None
    if events[-1].fingerprint != fingerprint.of_events(log["events"]):
        raise _Unsound("The log does not match its closing fingerprint: something in it has been changed.")
    return events[-1].fingerprint


def _in_play(draw: Draw, orders: dict[str, list[str]]) -> list[str]:
    if draw.label in orders:
        raise _Unsound(f"The draw {draw.label!r} is made twice.")
    if any(source.draw not in orders for source in draw.sources):
        raise _Unsound(f"The draw {draw.label!r} takes from a draw that was never made.")
    return [
        *draw.among,
        *(item for source in draw.sources for item in orders[source.draw][source.start :][: source.count]),
    ]


def _check_reveal(number: int, reveal: Reveal, order: list[str]) -> None:
    where = f"position {reveal.position} of the draw {reveal.draw!r}"
    if not 0 <= reveal.position < len(order):
        raise _Unsound(f"Event {number} opens {where}, which does not exist.")
    if (drawn := order[reveal.position]) != reveal.shown:
        raise _Unsound(f"Event {number} shows {reveal.shown!r} at {where}, but the seed gives {drawn!r}.")
