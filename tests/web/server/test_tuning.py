import gc
import weakref

import pytest

from bigboard.web.server import tuning


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _collector_as_it_was():
    thresholds = gc.get_threshold()
    yield
    gc.set_threshold(*thresholds)


def is_freed(screens, new_objects):
    """Whether a cycle goes by itself, while so many other objects are made."""
    tuning.pace_the_collector(screens)
    gc.collect(0)
    garbage = weakref.ref(Knot())
    _kept = [[] for _ in range(new_objects)]
    return garbage() is None


def test_a_busy_studio_looks_for_cycles_only_when_it_has_grown_a_lot():
    assert not is_freed(tuning.BUSY_SCREENS + 1, new_objects=100_000)
    assert is_freed(tuning.BUSY_SCREENS + 1, new_objects=2_100_000)
    assert is_freed(tuning.BUSY_SCREENS, new_objects=100_000)
