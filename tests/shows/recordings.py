"""Seeded playthroughs, as digests. To record them afresh: python -m tests.shows.recordings

A digest holds each event's picture, cue and money, each prompt, and what was asked of the picker.
It leaves out the host's lines, and owes nothing to the packs or the bots.
"""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace as but

from bigboard.engine import registry
from bigboard.engine.chance import QuickChance
from bigboard.engine.episode import Episode, opening
from bigboard.engine.events import as_stored
from bigboard.engine.recorder import Recorder
from bigboard.engine.supplies import Supplies
from bigboard.engine.table import ScriptContext
from bigboard.props.prizes import Prize
from bigboard.questions.judge import matching
from bigboard.questions.packs.content import Grocery, Portrait, Question

FILE = Path(__file__).with_suffix(".json")
SHOWS = ("gambit-hour", "high-rollers", "instant-millionaire")
SEEDS = {"deluxe-board": 60, "bonanza": 20, "gambit-plus": 20, "millionaire-bonus": 20, "car-game": 20}
USUAL_SEEDS, NIGHTS = 8, 2
BOUNDS = ("ge", "le", "min_length", "max_length")


def takes():
    """Every show in every edition, and every game, with how many seeds it gets."""
    for name, (show, game) in registry.playable().items():
        if show.id in SHOWS:
            varies = game is None or name in ("high-rollers-game", "big-numbers")
            for edition in show.editions if varies and show.editions else [""]:
                yield f"{name} {edition}".strip(), SEEDS.get(name, USUAL_SEEDS if game else 4)


class Dummies:
    """Supplies that are made up on the spot."""

    def __init__(self, random, tape):
        self.random, self.tape = random, tape

    def __call__(self, label, wanted):
        self.tape.append(wanted)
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


def _play(episode, random, tape):
    knows = random.choice((0.1, 0.6, 0.9))
    while prompt := episode.prompt:
        seat, answer_key = random.choice(prompt.waiting_for), prompt.answer_key
        tape.append(
            (
                prompt.seats,
                prompt.describe(seat),
                prompt.trivial,
                prompt.limit,
                answer_key and answer_key.ease,
            )
        )
        if prompt.limit and random.random() < 0.15:
            episode.lapse(prompt.id)
        elif prompt.advice is not None:
            episode.reply(seat, prompt.id, prompt.advice)
        elif prompt.may_be_spoken and random.random() < knows:
            episode.reply(seat, prompt.id, answer_key.right)
        else:
            # The first option is usually to play on, and a game that ends early shows little.
            form = prompt.form_for(seat)
            bold = len(getattr(form, "values", ())) in (2, 3) and random.random() < 0.4
            episode.reply(seat, prompt.id, str(form.values[0]) if bold else form.any_reply(random))
    tape.extend(
        but(one, line="", banner=one.banner and but(one.banner, headline="")) for one in episode.events
    )
    tape.append((episode.outcome, episode.table.fallen))


def _digest(tape):
    return hashlib.sha256(msgspec.json.encode(tape, order="deterministic")).hexdigest()[:6]


def playthrough(take, seed):
    """Every fourth is by post, and a show with seasons goes on to a second night."""
    programme, random, tape = registry.programme(*take.split()), Random(f"{take} {seed}"), []
    cast, carry = programme.cast(min(seed + 1, programme.seating.least)), None
    for _ in range(NIGHTS if programme.has_seasons else 1):
        supplies = Supplies(Dummies(random, tape))
        context = ScriptContext(
            cast, QuickChance(random), Recorder([opening()]), supplies, carry, by_post=seed % 4 == 3
        )
        _play(episode := Episode(programme, context), random, tape)
        cast, carry = replace(cast, champion=episode.outcome.champion), as_stored(episode.outcome.carry)
    return _digest(tape)


def _limits(model):
    fields = model.model_fields.items() if model else ()
    return [
        (
            name,
            one.default,
            one.json_schema_extra,
            [getattr(it, b, None) for it in one.metadata for b in BOUNDS],
        )
        for name, one in fields
    ]


def billing(name):
    """What a show offers before play: its settings and their limits, its seats, and what it needs."""
    show = registry.shows()[name]
    rules = show.rules()
    return _digest(
        [
            (_limits(show.rules), list(show.rules.headings), _limits(show.standing), show.editions),
            (list(show.standing.headings) if show.standing else [], show.colour, list(show.switches)),
            [(show.appetite(edition), show.sundries(edition)) for edition in show.editions or [None]],
            [(one.id, one.seating(rules)) for one in (show, *show.games)],
        ]
    )


if __name__ == "__main__":
    digests = {take: " ".join(playthrough(take, seed) for seed in range(seeds)) for take, seeds in takes()}
    digests |= {f"billing of {name}": billing(name) for name in SHOWS}
    FILE.write_text(json.dumps(digests, indent=2) + "\n", encoding="utf-8")
