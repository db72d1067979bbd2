import copy
import json

import msgspec
import pytest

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
