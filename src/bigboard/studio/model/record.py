"""All that is stored of a room: its setup, its people, its log and its notes."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bigboard.engine.episode import is_over
from bigboard.engine.events import Event
from bigboard.engine.seats import with_names
from bigboard.questions.picking.content_picker import ids_of
from bigboard.studio.model import notes
from bigboard.studio.model.log import Entry
from bigboard.studio.model.people import Person
from bigboard.studio.model.setup import Setup

Status = Literal["lobby", "playing", "finished"]


@dataclass
class Record:
    code: str
    setup: Setup
    seed: bytes
    host_token_hash: str
    people: list[Person] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_note(self, text: str) -> str:
        """Return the placeholder that the log holds in place of the text."""
        self.notes.append(text)
        return notes.mention(len(self.notes))

    def in_words(self, logged: str) -> str:
        return with_names(notes.spelled_out(logged, self.notes), lambda seat: self.people[seat - 1].title)

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.events]

    @property
    def supplied(self) -> dict[str, Any]:
        return {label: value for entry in self.entries for label, value in entry.supplied.items()}

    @property
    def used(self) -> Counter[str]:
        """How often the season has had each question, tonight's included, even those that were skipped."""
        tonight = Counter(id_ for entry in self.entries for id_ in ids_of(entry.supplied))
        return Counter(self.setup.season.used if self.setup.season else {}) + tonight

    @property
    def closing_event(self) -> Event:
        return next(entry.events[-1] for entry in reversed(self.entries) if entry.events)

    @property
    def status(self) -> Status:
        latest = next((entry.events for entry in reversed(self.entries) if entry.events), None)
        return "lobby" if latest is None else "finished" if is_over(latest) else "playing"

    def copy(self) -> "Record":
        return replace(self, people=[*self.people], entries=[*self.entries], notes=[*self.notes])
