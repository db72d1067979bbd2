"""What clients were told about a room, held against what is stored of it."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import msgspec

from bigboard.engine.audit import audit
from bigboard.engine.episode import public_log
from bigboard.engine.seats import HOST
from bigboard.studio.model.log import Buzzed, Moved
from bigboard.studio.store import episodes, upgrade


@dataclass
class Acknowledged:
    sent: list = field(default_factory=list)
    acknowledged: set = field(default_factory=set)
    sightings: set = field(default_factory=set)
    """Each `seq` that was seen, with its `winnings` as JSON."""


def stored(database, codes):
    """The record of each room, or None."""
    engine = upgrade.opened(database)
    with engine.begin() as db:
        records = {code: episodes.load(db, code) for code in codes}
    engine.dispose()
    return records


def contradictions(told, record):
    if record is None:
        return ["The room is not stored."]
    return [*_of_moves(told, record), *_of_views(told, record), *_of_draws(record)]


def _of_moves(told, record):
    inputs = [entry.input for entry in record.entries]
    buzzes = [one.move for one in inputs if isinstance(one, Buzzed)]
    moves = [one for one in inputs if isinstance(one, Moved) and one.seat != HOST]
    # The buzz that wins is logged twice: as it arrives, and as the move that its window ends with.
    for logged in (buzzes, moves):
        for seat, prompt in _repeated((one.seat, one.prompt) for one in logged):
            yield f"Seat {seat} answered {prompt} twice."
    for seat, prompt in _repeated((one.seat, one.prompt.id) for one in told.acknowledged):
        yield f"Seat {seat} had two replies to {prompt} acknowledged."

    def replies(clients_moves):
        return {(one.seat, one.prompt.id, one.reply) for one in clients_moves}

    kept = {(one.seat, one.prompt, one.reply) for one in buzzes + moves if one.by == "person"}
    for seat, prompt, reply in replies(told.acknowledged) - kept:
        yield f"Seat {seat}'s reply {reply!r} to {prompt} was acknowledged, and is not stored."
    for seat, prompt, reply in kept - replies(one for one in told.sent if not one.refusal):
        yield f"Seat {seat}'s reply {reply!r} to {prompt} is stored, and was refused or never sent."


def _repeated(things):
    return [thing for thing, times in Counter(things).items() if times > 1]


def _of_views(told, record):
    seen, events = defaultdict(list), record.events
    for seq, winnings in told.sightings:
        seen[seq].append(json.loads(winnings))
    if max(seen, default=0) > len(events):
        yield f"A view showed {max(seen)} events, and only {len(events)} are stored."
    names = {one.number: one.name for one in record.people if one.role in ("contestant", "bot")}
    totals = dict.fromkeys(names.values(), 0)
    for seq, event in enumerate(events, start=1):
        for payment in event.money:
            totals[names[payment.seat]] += payment.amount
        for winnings in seen[seq]:
            if winnings != totals:
                yield f"After {seq} events a view showed winnings of {winnings}, and the log gives {totals}."


def _of_draws(record):
    if record.status == "finished":
        log = json.loads(msgspec.json.encode(public_log(record.seed, record.events)))
        if fault := audit(log).fault:
            yield f"The log fails the verifier. {fault}"
