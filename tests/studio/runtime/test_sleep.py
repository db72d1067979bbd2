"""Nobody loses a turn while the machine sleeps."""

import signal
import time

import pytest

from bigboard.studio.runtime import clock
from bigboard.studio.runtime.clock import LONGEST_GAP, SteadyClock
from bigboard.studio.runtime.deadline_scheduler import ROUND_SECONDS
from tests.kit.clock import settled
from tests.kit.server import eventually

HOUR = 3600


class Machine:
    """Stands in for the module `time`."""

    def __init__(self, counts_sleep):
        self.wall, self.count, self.counts_sleep = 1_000_000.0, 0.0, counts_sleep

    def time(self):
        return self.wall

    def perf_counter(self):
        return self.count

    def go_on(self, seconds, asleep=False):
        self.wall += seconds
        self.count += seconds if self.counts_sleep or not asleep else 0


@pytest.mark.parametrize("counts_sleep", [True, False], ids=["Windows", "Linux and macOS"])
@pytest.mark.parametrize(("asleep", "jump"), [(10, 0), (8 * HOUR, 8 * HOUR)])
def test_the_clock_stands_still_during_sleep_until_it_catches_up(monkeypatch, counts_sleep, asleep, jump):
    monkeypatch.setattr(clock, "time", machine := Machine(counts_sleep))
    began = (steady := SteadyClock()).now()
    machine.go_on(asleep, asleep=True)
    assert steady.now() == began
    for seconds in range(1, 10):
        machine.go_on(1)
        assert steady.now() == began + seconds
    assert (steady.catch_up(), steady.catch_up(), steady.now()) == (jump, 0, began + 9 + jump)


@pytest.mark.parametrize("pace", ["instant", "post"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_turn_survives_every_alarm_ringing_at_once_as_windows_wakes(api, pace, order):
    async def wake(manual):
        manual.slept = 8 * HOUR
        for alarm in sorted(manual.alarms, key=lambda alarm: order * alarm.at):
            alarm.cancel()
            alarm.ring()
        await settled(api.studio)

    code, _, (ann,) = api.start("millionaire-bonus", pace=pace, deadline_seconds=10 * ROUND_SECONDS)
    before = api.view(code, ann)
    api.http.portal.call(wake, api.studio.clock)
    assert api.studio.clock.slept == 0
    after = api.view(code, ann)
    assert (after["prompt"], after["deadline"]["left"]) == (before["prompt"], before["deadline"]["left"])


@pytest.mark.slow
def test_a_real_server_that_is_frozen_past_a_deadline_keeps_the_turn_and_then_ends_it(server):
    """The system's counter runs on for a stopped process, as it does for a sleeping Windows."""
    seconds = int(LONGEST_GAP) + 1
    code, _, (ann,) = server.start("millionaire-bonus", deadline_seconds=seconds)
    prompt = server.view(code, ann)["prompt"]
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(seconds + 0.5)
    server.process.send_signal(signal.SIGCONT)
    assert server.view(code, ann)["prompt"] == prompt
    time.sleep(seconds)  # with no request, so that only the heartbeat reads the clock
    eventually(lambda: server.view(code, ann)["prompt"] != prompt, seconds=seconds / 2)
