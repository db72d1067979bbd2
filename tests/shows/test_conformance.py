"""What must hold for every registered show and game, in every edition. There is no list to keep."""

import gc
import json
import types
from collections import Counter, defaultdict
from random import Random

import msgspec
import pytest

from bigboard.engine import registry
from bigboard.engine.audit import audit
from bigboard.engine.chance import CheckableChance
from bigboard.engine.elements import Podiums, Standings
from bigboard.engine.episode import public_log
from bigboard.engine.errors import Refusal
from bigboard.engine.prompts import Crib
from bigboard.engine.scene import Scene, advance
from bigboard.engine.sealed import Sealed
from bigboard.questions.content import Portrait, Question
from bigboard.questions.quiz import Quiz
from bigboard.studio.room import Room
from tests.kit.rehearsal import EVERYTHING, Rehearsal

MOST_STEPS = 20_000
SECRETS = (Sealed, Crib, Quiz, Question, Portrait)

pytestmark = pytest.mark.parametrize("playable", EVERYTHING, ids=lambda pair: "-".join(filter(None, pair)))


class AtRandom(Rehearsal):
    """People in every seat, who give any legal reply."""

    def __init__(self, playable, seed, pace="instant", **how):
        name, edition = playable
        seats = registry.programme(name, edition).seating.least
        people = [f"Player {n}" for n in range(1, seats + 1)]
        super().__init__(name, people, seed=seed, edition=edition, pace=pace, **how)

    def choose(self, prompt, seat):
        return prompt.form.any_reply(self.random)

    def steps(self):
        for _ in range(MOST_STEPS):
            assert not self.room.production.stalled
            if self.room.status == "finished":
                return
            yield
            self.step()
        pytest.fail("it never ended")

    def played_out(self):
        for _ in self.steps():
            pass
        return self

    def everything_sent(self):
        log = public_log(self.room.record.seed, self.room.broadcast.aired)
        views = [self.view(), self.view(host=True), *map(self.view, self.room.roster.cast.people)]
        return views, msgspec.json.encode(log)


@pytest.mark.parametrize("seed", range(12))
def test_random_legal_play_ends_with_a_log_that_verifies(playable, seed):
    room = AtRandom(playable, seed).played_out().room
    found = audit(json.loads(msgspec.json.encode(public_log(room.record.seed, room.broadcast.aired))))
    assert found.fault is None
    assert found.reveals > 0


def test_every_style_of_bot_plays_to_the_end(playable):
    name, edition = playable
    for style in registry.programme(name).show.bots:
        rehearsal = Rehearsal(name, (), edition=edition, bots=style, pace="instant")
        rehearsal.finish()
        assert not rehearsal.room.production.stalled


def test_an_illegal_reply_changes_nothing(playable):
    spoiled, clean = AtRandom(playable, 1), AtRandom(playable, 1).played_out()
    for _ in spoiled.steps():
        for seat in spoiled.people_asked()[:1]:
            prompt = spoiled.room.turn.prompt
            legal, before = prompt.form.any_reply(Random(0)), (spoiled.view(seat), spoiled.room.record.copy())
            others = [
                other
                for other in spoiled.room.roster.cast.people
                if other not in (*prompt.seats, *prompt.asides)
            ]
            attempts = [(seat, prompt.id, bad) for bad in ("", " ", "x" * 500, None, 0.5, ["1"])]
            attempts += [(seat, "stale", legal), *((other, prompt.id, legal) for other in others[:1])]
            for attempt in attempts:
                with pytest.raises(Refusal):
                    spoiled.do(Room.move, *attempt)
            assert (spoiled.view(seat), spoiled.room.record) == before
    assert spoiled.room.record.events == clean.room.record.events


@pytest.mark.parametrize("seed", range(2))
def test_replay_gives_the_same_events(playable, seed):
    restarted, straight = AtRandom(playable, seed), AtRandom(playable, seed).played_out()
    for step, _ in enumerate(restarted.steps()):
        if step < 20 or step % 7 == 0:
            asked = restarted.view()["asking"]
            restarted.restart()
            assert restarted.view()["asking"] == asked
    assert msgspec.json.encode(restarted.room.record.events) == msgspec.json.encode(
        straight.room.record.events
    )


@pytest.mark.parametrize("seed", range(6))
def test_the_ledger_balances(playable, seed):
    rehearsal = AtRandom(playable, seed).played_out()
    totals, scene = Counter(), Scene()
    for event in rehearsal.room.record.events:
        scene = advance(scene, event)
        for payment in event.money:
            assert type(payment.amount) is int
            assert payment.reason
            totals[payment.seat] += payment.amount
        assert min(totals.values(), default=0) >= 0
        for element in scene.elements.values():
            if isinstance(element, Podiums | Standings):
                assert [one.amount for one in element.podiums] == [
                    totals[one.seat] for one in element.podiums
                ]
    assert rehearsal.view()["winnings"] == {
        f"Player {seat}": totals[seat] for seat in rehearsal.room.roster.cast.seats
    }


class Forged:
    """Chance that agrees with all that has been revealed, and reshuffles everything else."""

    def __init__(self, events, seed):
        self.pinned, self.feeds, self.random = defaultdict(dict), defaultdict(list), Random(seed)
        self.clued = {event.clue for event in events}
        for event in events:
            if event.reveal:
                self.pinned[event.reveal.draw][event.reveal.position] = event.reveal.shown
            for source in event.draw.sources if event.draw else ():
                self.feeds[source.draw].append(event.draw.label)

    def __call__(self, seed, mix):
        self.honest = CheckableChance(seed, mix)
        return self

    def seen_later(self, label):
        return {
            shown
            for fed in self.feeds[label]
            for shown in (*self.pinned[fed].values(), *self.seen_later(fed))
        }

    def shuffle(self, label, items):
        later, honest = self.seen_later(label), self.honest.shuffle(label, items)
        if self.clued & {label, *self.feeds[label]}:
            return honest
        pins = {place: str(item) for place, item in enumerate(honest) if str(item) in later} | self.pinned[
            label
        ]
        rest = self.random.sample(items, len(items))
        kept = {place: rest.pop([str(one) for one in rest].index(shown)) for place, shown in pins.items()}
        return [kept[place] if place in kept else rest.pop() for place in range(len(items))]


@pytest.mark.parametrize("seed", range(2))
def test_changing_a_sealed_secret_changes_nothing_sent_before_its_reveal(playable, seed):
    """Fault 12. At each of several cuts, a second room has other secrets, and must have sent the same."""
    length = sum(1 for _ in AtRandom(playable, seed, "relaxed").steps())
    for cut in sorted({0, 1, *Random(seed).sample(range(length), min(length, 5))}):
        real = AtRandom(playable, seed, "relaxed")
        for _ in range(cut):
            real.step()
        forged = AtRandom(playable, seed, "relaxed", chance=Forged(real.room.broadcast.aired, cut))
        for _ in range(cut):
            forged.step()
        assert forged.everything_sent() == real.everything_sent()


def test_bots_can_reach_nothing_sealed(playable):
    rehearsal, checked = AtRandom(playable, 0), set()
    for _ in rehearsal.steps():
        prompt = rehearsal.room.turn and rehearsal.room.turn.prompt
        if prompt and (type(prompt.state), prompt.text) not in checked:
            checked.add((type(prompt.state), prompt.text))
            assert not [thing for thing in _reachable(prompt.state) if isinstance(thing, SECRETS)]
    assert checked


def _reachable(root):
    seen, queue = {}, [root]
    while queue:
        thing = queue.pop()
        if id(thing) not in seen and not isinstance(thing, type | types.ModuleType | types.FunctionType):
            seen[id(thing)] = thing
            queue += gc.get_referents(thing)
    return seen.values()


def test_every_game_opens_with_at_most_three_short_lines(playable):
    events = AtRandom(playable, 0).played_out().room.record.events
    firsts = {event.game: event for event in reversed(events) if event.game}
    cards = [event.elements["title"] for event in firsts.values()]
    assert cards
    assert all(1 <= len(card.lines) <= 3 and max(map(len, card.lines)) <= 80 for card in cards)
