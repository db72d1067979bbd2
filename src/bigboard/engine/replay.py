"""Resumes an episode from its log, as it stands or as the host amends it. Only one part is run again.

A replay must give the log's draws, reveals and results, and pay the same amounts to the same seats in the
same order. Nothing that is only said or shown has to match, so the host's lines can change under a game.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple, TypeVar

from bigboard.engine import amendments
from bigboard.engine.episode import Episode
from bigboard.engine.errors import Refusal
from bigboard.engine.events import CHECKPOINT, OPENING, RETAKE, Event
from bigboard.engine.labels import part_of
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.prompts import Prompt
from bigboard.engine.recorder import Recorder
from bigboard.engine.reply_forms import Reply, Spoken
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.table import ScriptContext

T = TypeVar("T")


class Diverged(Exception):
    """The rules no longer give what the log says happened."""


class LoggedReply(NamedTuple):
    after: int
    """How many events there were when the reply was made."""
    prompt: str
    seat: Seat | None = None
    """None when the time ran out."""
    reply: Reply | Spoken = ""
    heard: float = 1.0

    def apply_to(self, episode: Episode) -> None:
        if self.seat is None:
            episode.lapse(self.prompt)
        else:
            episode.reply(self.seat, self.prompt, self.reply, self.heard)


class AmendmentPoint(NamedTuple):
    """The point at which an amended episode starts to differ from its log."""

    after: int
    """How many events there were before the input that is cancelled, or whose effect changes."""
    label: str | None
    """What is supplied differently. With none, the replies simply stop short."""
    line: str


def resume(programme: Programme, context: ScriptContext, replies: Iterable[LoggedReply]) -> Episode:
    """The context's recorder holds the episode's events so far."""
    assert context.recorder
    events = context.recorder.events
    settled = _settled(events, len(events))
    recorder = context.recorder.going_back_to(events[:settled])
    episode = _rerun(programme, replace(context, recorder=recorder), replies, settled)
    _go_on_from(events, recorder, settled)
    return episode


def amend(
    programme: Programme, context: ScriptContext, replies: Iterable[LoggedReply], cut: AmendmentPoint
) -> Episode:
    """Like `resume`, given the replies that still stand. An undo, and what now follows, join the events."""
    assert context.recorder
    events = context.recorder.events
    settled = _settled(events, cut.after)
    recorder, logged = context.recorder.going_back_to(events[:settled]), _since(events, settled)

    def undo_the_rest() -> None:
        shared = _shared(list(logged.values()), recorder.events[settled:]) if cut.label else 0
        rewind = next((position for position in list(logged)[shared:] if position >= cut.after), len(events))
        _go_on_from([*events, amendments.undo(events, rewind, cut.line)], recorder, settled)

    if cut.label:
        recorder.before_supply[cut.label] = undo_the_rest
    episode = _rerun(programme, replace(context, recorder=recorder), replies, settled)
    if recorder.before_supply:
        raise Diverged(f"the script no longer asks for {cut.label}")
    if not cut.label:
        undo_the_rest()
    return episode


def inspect_prompts(
    programme: Programme,
    context: ScriptContext,
    replies: Iterable[LoggedReply],
    look: Callable[[Prompt, LoggedReply], T],
) -> Iterator[T]:
    """Look at each prompt again as it stood, for study. A part that now goes differently is left out."""
    assert context.recorder
    events = context.recorder.events
    for _, in_part in groupby(replies, lambda replied: part_of(replied.prompt)):
        first, *rest = in_part
        settled, seen = _settled(events, first.after), []
        recorder = context.recorder.going_back_to(events[:settled])
        episode = Episode(programme, replace(context, recorder=recorder))
        with suppress(Refusal, Diverged):
            for replied in (first, *rest):
                seen.append(look(episode.open_prompt(replied.prompt), replied))
                replied.apply_to(episode)
            logged = _first_part(_since(events, settled).values())
            if not _compare(logged, _first_part(recorder.events[settled:])):
                yield from seen


def retake(events: Sequence[Event]) -> Event:
    """The event that calls off the part in progress, and takes back what it has paid."""
    in_progress = _since(events, _settled(events, len(events))).values()
    paid = Ledger(payment for event in in_progress for payment in event.money)
    seats = dict.fromkeys(payment.seat for payment in paid.payments)
    return Event(RETAKE, money=tuple(Payment(seat, -paid.total(seat), "game called off") for seat in seats))


def _rerun(
    programme: Programme, context: ScriptContext, replies: Iterable[LoggedReply], settled: int
) -> Episode:
    episode = Episode(programme, context)
    try:
        for replied in replies:
            if replied.after >= settled:
                replied.apply_to(episode)
    except Refusal as refusal:
        raise Diverged(f"a logged reply is now refused: {refusal}") from refusal
    return episode


def _go_on_from(log: Sequence[Event], recorder: Recorder, settled: int) -> None:
    logged = list(_since(log, settled).values())
    recorder.go_on_from(log, _compare(logged, recorder.events[settled:], recorder.unannounced))


def _compare(
    logged: Sequence[Event], replayed: Sequence[Event], unannounced: Sequence[Payment] = ()
) -> list[Payment]:
    """Check a replay against the log, and return the payments that the log has yet to announce."""
    if [one.substance for one in logged if one.substance] != [
        one.substance for one in replayed if one.substance
    ]:
        raise Diverged("the logged replies now lead to other draws or results")
    announced = [payment for event in logged for payment in event.money]
    paid = [*(payment for event in replayed for payment in event.money), *unannounced]
    if _amounts(announced) != _amounts(paid[: len(announced)]):
        raise Diverged("the logged replies now lead to other payments")
    return paid[len(announced) :]


def _amounts(payments: Iterable[Payment]) -> list[tuple[Seat, int]]:
    return [(payment.seat, payment.amount) for payment in payments]


def _shared(logged: Sequence[Event], replayed: Sequence[Event]) -> int:
    """How many of the logged events a replay that stops short has been through.

    Its last event of substance fixes the place. The lines after that count for as long as they look the
    same, only so that the stage goes back no further than it must: stopping sooner would be just as sound.
    """
    in_log, in_replay = (
        [0, *(n for n, one in enumerate(run, 1) if one.substance)] for run in (logged, replayed)
    )
    shared = in_log[: len(in_replay)][-1]
    for old, new in zip(logged[shared:], replayed[in_replay[-1] :], strict=False):
        if old.substance or (old.moment, _amounts(old.money)) != (new.moment, _amounts(new.money)):
            break
        shared += 1
    return shared


def _first_part(events: Iterable[Event]) -> list[Event]:
    """Up to its result, or until it was called off."""
    part = []
    for event in takewhile(lambda event: event.moment != RETAKE, events):
        part.append(event)
        if event.moment == CHECKPOINT:
            break
    return part


def _since(events: Sequence[Event], settled: int) -> dict[int, Event]:
    return {
        position: event
        for position, event in amendments.effective_events(events).items()
        if position >= settled
    }


def _settled(events: Sequence[Event], until: int) -> int:
    """How many events lie before the part that was in progress when there were `until` of them."""
    return 1 + max(
        position
        for position, event in amendments.effective_events(events).items()
        if (event.moment == CHECKPOINT and position < until)
        or (event.moment in (OPENING, RETAKE) and position <= until)
    )
