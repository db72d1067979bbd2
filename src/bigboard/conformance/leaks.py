"""Two ways to look for a secret that has got out."""

import gc
import types
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Self, TypeVar

from bigboard.engine.chance import CheckableChance
from bigboard.engine.events import Event
from bigboard.engine.prompts import AnswerKey
from bigboard.engine.sealed import Sealed
from bigboard.questions.asking.quiz import Quiz
from bigboard.questions.packs.entry_types import Portrait, Question

T = TypeVar("T")


class Forged:
    """Chance that agrees with all that has been revealed, and reshuffles everything else."""

    def __init__(self, events: Sequence[Event], seed: int) -> None:
        self.pinned: defaultdict[str, dict[int, str]] = defaultdict(dict)
        self.feeds: defaultdict[str, list[str]] = defaultdict(list)
        self.random, self.clued = Random(seed), {event.clue for event in events}
        for event in events:
            if event.reveal:
                self.pinned[event.reveal.draw][event.reveal.position] = event.reveal.shown
            if event.draw:
                for source in event.draw.sources:
                    self.feeds[source.draw].append(event.draw.label)

    def __call__(self, seed: bytes, mix: Sequence[str]) -> Self:
        self.honest = CheckableChance(seed, mix)
        return self

    def seen_later(self, label: str) -> set[str]:
        return {
            shown
            for fed in self.feeds[label]
            for shown in (*self.pinned[fed].values(), *self.seen_later(fed))
        }

    def shuffle(self, label: str, items: Sequence[T]) -> list[T]:
        later, honest = self.seen_later(label), self.honest.shuffle(label, items)
        if self.clued & {label, *self.feeds[label]}:
            return honest
        pins = {place: str(item) for place, item in enumerate(honest) if str(item) in later}
        pins |= self.pinned[label]
        rest = self.random.sample(items, len(items))
        kept = {place: rest.pop([str(one) for one in rest].index(shown)) for place, shown in pins.items()}
        return [kept[place] if place in kept else rest.pop() for place in range(len(items))]


def secrets_in(state: object) -> list[object]:
    """Every secret that can be reached from this object by following references."""
    seen, queue = {}, [state]
    while queue:
        thing = queue.pop()
        if id(thing) not in seen and not isinstance(thing, type | types.ModuleType | types.FunctionType):
            seen[id(thing)] = thing
            queue += gc.get_referents(thing)
    return [one for one in seen.values() if isinstance(one, Sealed | AnswerKey | Quiz | Question | Portrait)]
