"""Plays seeded episodes that owe nothing to the packs or the bots, and tells writers what happens."""

from dataclasses import replace
from itertools import product
from random import Random

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.events import CHECKPOINT, as_stored
from bigboard.engine.recorder import Recorder
from bigboard.engine.supplied_inputs import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.props.prizes import Prize
from bigboard.questions.judge import matching
from bigboard.questions.packs.entry_types import Grocery, Portrait, Question

NIGHTS = 2


def play(name, seed, writers):
    """Every fourth seed is by post, and a show with seasons goes on to a second night."""
    programme, random = registry.programme(*name.split()), Random(f"{name} {seed}")
    cast, carry, by_post = programme.cast(min(seed + 1, programme.seating.least)), None, seed % 4 == 3
    for night in range(1, 1 + (NIGHTS if programme.has_seasons else 1)):
        heading = f"seed {seed}" + f", night {night}" * programme.has_seasons + ", by post" * by_post
        for writer in writers:
            writer.begin(heading, cast)
        supplier = MadeUpSupplies(random, recorder := Recorder([opening()]))
        context = ScriptContext(
            cast, QuickChance(random), recorder, Supplies(supplier), carry, by_post=by_post
        )
        _play_out(episode := Episode(programme, context), random, supplier, writers)
        cast, carry = replace(cast, champion=episode.outcome.champion), as_stored(episode.outcome.carry)


class MadeUpSupplies:
    def __init__(self, random, recorder):
        self.random, self.recorder, self.requests = random, recorder, []

    def __call__(self, label, wanted):
        self.requests.append((len(self.recorder.events), label, wanted))
        several = range(getattr(wanted, "count", 0))
        match wanted.name:
            case "prizes":
                values = [self.random.randint(wanted.least, wanted.most) for _ in several]
                return [Prize(f"{label} {n}", values[n], wanted.kinds[0]) for n in several]
            case "question":
                return Question(wanted.kinds[0], "Which?", "Rome", ("Oslo",), (), wanted.category or "Any")
            case "categories":
                return [f"Topic {n}" for n in several]
            case "groceries":
                return [Grocery(f"Tin {n}", self.random.randint(50, 999)) for n in several]
            case "portrait":
                return Portrait("Rome", "<svg/>", clues=("First.", "Second."))
        return matching.examine(["Rome"], wanted.typed, ())


def _play_out(episode, random, supplier, writers):
    knows, events, payments = random.choice((0.1, 0.6, 0.9)), 1, 0
    while True:
        for step, writer in product(_steps(episode, supplier.requests, events, payments), writers):
            writer.step(*step)
        supplier.requests, events, payments = [], len(episode.events), len(episode.table.ledger.payments)
        if not (prompt := episode.prompt):
            break
        seat = random.choice(prompt.waiting_for)
        reply = _reply(prompt, seat, knows, random)
        for writer in writers:
            writer.move(prompt, seat, reply)
        if reply is None:
            episode.lapse(prompt.id)
        else:
            episode.reply(seat, prompt.id, reply)
    for writer in writers:
        writer.end(episode.table)


def _steps(episode, requests, start, paid):
    """The requests, events and payments since the last move, divided where a part ends."""
    events, payments = episode.events, episode.table.ledger.payments
    for end in (at + 1 for at in range(start, len(events)) if events[at].moment == CHECKPOINT):
        until = sum(len(event.money) for event in events[:end])
        yield [one[1:] for one in requests if start <= one[0] < end], events[start:end], payments[paid:until]
        start, paid = end, until
    yield [one[1:] for one in requests if start <= one[0]], events[start:], payments[paid:]


def _reply(prompt, seat, knows, random):
    """None lets the time run out."""
    if prompt.limit and random.random() < 0.15:
        return None
    if prompt.advice is not None:
        return prompt.advice
    if prompt.may_be_spoken and random.random() < knows:
        return prompt.answer_key.right
    # The first option is usually to play on, and a game that ends early shows little.
    form = prompt.form_for(seat)
    bold = len(getattr(form, "values", ())) in (2, 3) and random.random() < 0.4
    return str(form.values[0]) if bold else form.any_reply(random)
