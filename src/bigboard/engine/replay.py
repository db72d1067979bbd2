"""Picks an episode up from its log, as it stands or as the host amends it. Only one part is run again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple, TypeVar

from msgspec import structs

from bigboard.engine import amendments
from bigboard.engine.audit import fingerprint
from bigboard.engine.episode import Episode, is_over
from bigboard.engine.errors import Refusal
from bigboard.engine.events import CHECKPOINT, OPENING, RETAKE, Event
from bigboard.engine.forms import Reply, Spoken
from bigboard.engine.ledger import Ledger, Payment
from bigboard.engine.prompts import Prompt
from bigboard.engine.recorder import Recorder
from bigboard.engine.scene import scene_after
from bigboard.engine.seats import Seat
from bigboard.engine.show import Programme
from bigboard.engine.table import ScriptContext, part_of

T = TypeVar("T")


class Diverged(Exception):
    """The rules no longer give what the log says happened."""


class Replied(NamedTuple):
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


class Cut(NamedTuple):
    """Where an amended episode parts from its log."""

    after: int
    """How many events there were before the input that is cancelled, or whose effect changes."""
    label: str | None
    """What is supplied differently. With none, the replies simply stop short."""
    line: str


def resume(programme: Programme, context: ScriptContext, replies: Iterable[Replied]) -> Episode:
    """The context's recorder holds the episode's events so far."""
    assert context.recorder
    events = context.recorder.events
    settled = _settled(events, len(events))
    episode, recorder = _rerun(programme, context, replies, settled)
    _compare(recorder.events[settled:], _since(events, settled).values())
    _go_on_from(recorder, events)
    return episode


def amend(programme: Programme, context: ScriptContext, replies: Iterable[Replied], cut: Cut) -> Episode:
    """Like `resume`, given the replies that still stand. An undo, and what now follows, join the events."""
    assert context.recorder
    events = context.recorder.events
    settled = _settled(events, cut.after)
    episode, recorder = _rerun(programme, context, replies, settled)
    parting, logged = (
        recorder.supplied_at[cut.label] if cut.label else len(recorder.events),
        _since(events, settled),
    )
    same, new = recorder.events[settled:parting], recorder.events[parting:]
    _compare(same, list(logged.values())[: len(same)])
    amended = [*events, amendments.undo(events, [*logged, len(events)][len(same)], cut.line), *new]
    if is_over(amended):
        reveals = (event.reveal for event in amended if event.reveal)
        amended[-1] = structs.replace(amended[-1], fingerprint=fingerprint(reveals))
    _go_on_from(recorder, amended)
    return episode


def retrace(
    programme: Programme,
    context: ScriptContext,
    replies: Iterable[Replied],
    look: Callable[[Prompt, Replied], T],
) -> Iterator[T]:
    """Look at each prompt again as it stood, for study. A part that now goes differently is left out."""
    assert context.recorder
    events = context.recorder.events
    for _, in_part in groupby(replies, lambda replied: part_of(replied.prompt)):
        first, *rest = in_part
        settled, seen = _settled(events, first.after), []
        episode, recorder = _rerun(programme, context, (), settled)
        with suppress(Refusal, Diverged):
            for replied in (first, *rest):
                seen.append(look(episode.open_prompt(replied.prompt), replied))
                replied.apply_to(episode)
            again = list(takewhile(lambda event: event.moment != CHECKPOINT, recorder.events[settled:]))
            _compare(again, list(_since(events, settled).values())[: len(again)])
            yield from seen


def retake(events: Sequence[Event]) -> Event:
    """The event that calls off the part in progress, and takes back what it has paid."""
    in_progress = _since(events, _settled(events, len(events))).values()
    paid = Ledger(payment for event in in_progress for payment in event.money)
    seats = dict.fromkeys(payment.seat for payment in paid.payments)
    return Event(RETAKE, money=tuple(Payment(seat, -paid.total(seat), "game called off") for seat in seats))


def _rerun(
    programme: Programme, context: ScriptContext, replies: Iterable[Replied], settled: int
) -> tuple[Episode, Recorder]:
    assert context.recorder
    recorder = Recorder(context.recorder.events[:settled], context.recorder.variety)
    episode = Episode(programme, replace(context, recorder=recorder))
    try:
        for replied in replies:
            if replied.after >= settled:
                replied.apply_to(episode)
    except Refusal as refusal:
        raise Diverged(f"a logged reply is now refused: {refusal}") from refusal
    return episode, recorder


def _compare(replayed: Iterable[Event], logged: Iterable[Event]) -> None:
    if [event.substance for event in replayed] != [event.substance for event in logged]:
        raise Diverged("the logged replies now lead to other events")


def _go_on_from(recorder: Recorder, events: Sequence[Event]) -> None:
    """Screens have seen the stored wording and pictures, so play goes on from those."""
    recorder.events, recorder.on_stage = list(events), scene_after(events).elements


def _since(events: Sequence[Event], settled: int) -> dict[int, Event]:
    return {position: event for position, event in amendments.standing(events).items() if position >= settled}


def _settled(events: Sequence[Event], until: int) -> int:
    """How many events lie before the part that was in progress when there were `until` of them."""
    return 1 + max(
        position
        for position, event in amendments.standing(events).items()
        if (event.moment == CHECKPOINT and position < until)
        or (event.moment in (OPENING, RETAKE) and position <= until)
    )
