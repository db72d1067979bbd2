"""A clock that moves only when a test moves it."""

from dataclasses import dataclass


@dataclass(eq=False)
class _Alarm:
    at: float
    ring: object
    clock: "ManualClock"

    def cancel(self):
        self.clock.alarms.discard(self)


class ManualClock:
    def __init__(self):
        self.time, self.alarms = 1_000_000.0, set()

    def now(self):
        return self.time

    def alarm(self, at, ring):
        self.alarms.add(alarm := _Alarm(at, ring, self))
        return alarm

    async def advance(self, seconds, studio):
        until = self.time + seconds
        while due := [alarm for alarm in self.alarms if alarm.at <= until]:
            alarm = min(due, key=lambda alarm: alarm.at)
            alarm.cancel()
            self.time = max(self.time, alarm.at)
            alarm.ring()
            await studio.settled()
        self.time = until
