"""Airs events in a terminal, holding each cue for its length. Other output gets a transcript."""

import time
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from bigboard.engine.events import Cue, Event
from bigboard.engine.pace import Pace
from bigboard.engine.scene import Scene, advance
from bigboard.engine.seats import Seat, with_names
from bigboard.terminal import prompting
from bigboard.terminal.scene_renderer import SceneRenderer


class Screen:
    def __init__(self, console: Console, renderer: SceneRenderer, people: Sequence[Seat], pace: Pace) -> None:
        self.console, self.scene = console, Scene()
        self._renderer, self._people, self._pace = renderer, set(people), pace
        self._aired, self._skipping = 0, False

    @property
    def pace(self) -> Pace:
        return Pace.INSTANT if self._skipping else self._pace

    def air(self, events: Sequence[Event]) -> None:
        fresh, self._aired = events[self._aired :], len(events)
        last = next((event for event in reversed(fresh) if event.cue), None)
        for event in fresh:
            self.scene = advance(self.scene, event)
            if event.cue:
                self._skipping = self._skipping and not event.cue.is_result
            if event.cue and not (self._skipping or self.console.quiet):
                self._show(event, is_last=event is last)

    def _show(self, event: Event, *, is_last: bool) -> None:
        console, seconds = self.console, self.pace.length(event)
        if paced := self.pace is not Pace.INSTANT:
            console.clear()
        if paced or is_last or event.cue in (Cue.TITLE, Cue.WIN):
            console.print(self._renderer.scene(self.scene))
        else:
            console.print(Text.assemble(("Host: ", "dim"), with_names(event.line, self._renderer.names)))
        if paced and self._people and event.cue is Cue.TITLE:
            watching = self._people.isdisjoint(self.scene.players)
            lead = "Enter to watch, or S and Enter to skip to the result: " if watching else "Enter to play: "
            self._skipping = prompting.read_line(console, lead).lower() == "s" and watching
        else:
            time.sleep(seconds)
