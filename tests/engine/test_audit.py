import copy
import json
from random import Random

import msgspec
import pytest

from bigboard import lab
from bigboard.engine import fingerprint
from bigboard.engine.audit import audit
from bigboard.engine.episode import public_log
from bigboard.engine.errors import BadInput
from tests.kit.rehearsal import Rehearsal


@pytest.fixture(scope="module")
def sound():
    rehearsal = Rehearsal("instant-millionaire", ("Ann", "Bo", "Cy"), pace="instant")
    rehearsal.finish()
    return json.loads(
        msgspec.json.encode(public_log(rehearsal.room.record.seed, rehearsal.room.record.events))
    )


@pytest.fixture
def log(sound):
    return copy.deepcopy(sound)


def test_a_finished_log_is_sound(log):
    found = audit(log)
    assert (found.fault, found.reveals) == (None, sum("reveal" in event for event in log["events"]))


@pytest.mark.parametrize("seed", ["00" * 32, "not hex", 7, ""])
def test_another_seed_is_not(log, seed):
    assert "seed" in audit(log | {"seed": seed}).fault


def test_altering_any_part_of_any_one_reveal_is_caught(log):
    reveals = [event["reveal"] for event in log["events"] if "reveal" in event]
    for reveal in reveals:
        honest = dict(reveal)
        positions = [{"position": honest["position"] + step} for step in (-1, 1, 99)]
        for forgery in [*positions, {"shown": "9♠"}, {"draw": "elsewhere"}, {"position": "first"}]:
            reveal.update(honest | forgery)
            assert audit(log).fault, (honest, forgery)
        reveal.update(honest)
    assert audit(log).fault is None


def test_a_cut_reveal_a_changed_mix_or_a_loaded_draw_is_caught(log):
    events = log["events"]
    first_reveal = next(event for event in events if "reveal" in event)
    assert audit(log | {"events": [event for event in events if event is not first_reveal]}).fault
    assert audit(log | {"events": [events[0] | {"mix": ["ff"]}, *events[1:]]}).fault
    assert audit(log | {"events": events[1:]}).fault
    next(event for event in events if "draw" in event)["draw"]["among"].reverse()
    assert audit(log).fault


@pytest.mark.parametrize(
    "not_a_log", [[], {}, {"commitment": "", "events": 3}, {"commitment": "", "events": []}]
)
def test_what_cannot_be_checked_is_bad_input(not_a_log):
    with pytest.raises(BadInput):
        audit(not_a_log)


def values_in(value):
    """Each container in a log, with each of its keys that holds a plain value."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from values_in(inner) if isinstance(inner, dict | list) else [(value, key)]


def test_altering_anything_that_the_log_says_is_caught(log):
    for holder, key in Random(0).sample(list(values_in(log["events"])), 60):
        honest = holder[key]
        holder[key] = honest * 10 + 1 if type(honest) in (int, float) else "forged"
        assert audit(log).fault, (key, honest)
        holder[key] = honest


def test_how_a_log_was_saved_does_not_matter(log):
    resaved = json.dumps(log, sort_keys=True, indent=2).replace(".0,\n", ",\n").replace(".0\n", "\n")
    assert audit(json.loads(resaved)) == audit(log)


@pytest.mark.parametrize(
    ("game", "kind"), [("crazy-eights", "card"), ("lucky-dice", "dice"), ("big-numbers", "throw")]
)
def test_what_is_shown_must_be_what_was_revealed_even_under_a_new_fingerprint(game, kind):
    log = lab.play(game, seed=1, bots="casual").log
    events = log["events"]
    last = max(n for n, event in enumerate(events) if "reveal" in event)
    shown = events[last]["reveal"]["shown"]
    for holder, key in list(values_in(events[last + 1 :])):
        if kind == "card" and key == "rank" and holder["rank"] + holder["suit"] == shown:
            holder["rank"] = "K"
        elif kind != "card" and isinstance(holder, list) and type(holder[key]) is int:
            holder[key] = int(shown[-1]) % 6 + 1
    events[-1]["fingerprint"] = fingerprint.of_events(events)
    assert "something else on the stage" in audit(log).fault


def test_a_log_with_no_draws_is_not_sound(log):
    log["events"] = [event for event in log["events"] if not {"draw", "reveal"} & event.keys()]
    log["events"][-1]["fingerprint"] = fingerprint.of_events(log["events"])
    assert "Nothing is drawn" in audit(log).fault


def test_a_log_cannot_pass_as_one_of_the_older_format(log):
    assert audit(log | {"format": 1}).fault
