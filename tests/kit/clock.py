"""A clock that moves only when a test moves it."""

import asyncio
from dataclasses import dataclass


@dataclass(eq=False)
class _Alarm:
    at: float
    ring: object
    clock: "ManualClock"

    def cancel(self):
        self.clock.alarms.discard(self)


async def settled(studio):
    """Wait until the studio has done all that it has begun."""
    while studio.periodic.tasks or studio.registry.tasks:
        await studio.periodic.tasks.settled()
        await studio.registry.tasks.settled()


class ManualClock:
    def __init__(self):
        self.time, self.alarms = 1_000_000.0, set()
        self.slept = 0.0

    def now(self):
        return self.time

    def alarm(self, at, ring):
        self.alarms.add(alarm := _Alarm(at, ring, self))
        return alarm

    def catch_up(self):
        slept, self.slept = self.slept, 0.0
        self.time += slept
        for alarm in self.alarms:
            alarm.at += slept
        return slept

    async def advance(self, seconds, studio):
        until = self.time + seconds
        while due := [alarm for alarm in self.alarms if alarm.at <= until]:
            alarm = min(due, key=lambda alarm: alarm.at)
            alarm.cancel()
            self.time = max(self.time, alarm.at)
            rang_at = self.time
            alarm.ring()
            await settled(studio)
            until += self.time - rang_at  # the clock may have caught up with a sleep
        self.time = until


class ImpatientClock(ManualClock):
    """An alarm whose time has passed rings by itself, as a real one does."""

    def alarm(self, at, ring):
        return asyncio.get_running_loop().call_later(0, ring) if at < self.time else super().alarm(at, ring)
